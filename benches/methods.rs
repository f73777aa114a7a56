//! Every method by shape and size. Each solves and formats its answers as its contest file does,
//! but starts no process and touches no file. Name a part to run only that, as in
//! `cargo bench -- rounds/random`.

use binary_runs::tool::PROBLEMS;
use binary_runs::tool::judge::DEFAULT_SEED;
use criterion::{BenchmarkId, Criterion, SamplingMode, criterion_group, criterion_main};
use std::hint::black_box;
use std::time::Duration;

/// The book plots the first of these that a problem has, since it shows how brute force grows.
const PLOTTED: [&str; 3] = ["all-villages", "mostly-unknown", "random"];

fn methods(criterion: &mut Criterion) {
    for problem in PROBLEMS {
        let plotted = PLOTTED.iter().find_map(|name| problem.shape(name));
        let steps = (2..8).flat_map(|power| [1, 3].map(|digit| digit * 10usize.pow(power)));
        let sizes = [10, 15, 20].into_iter().chain(steps).filter(|&n| n <= problem.max_size);
        let curve =
            plotted.into_iter().flat_map(|shape| sizes.clone().map(move |n| ("plot/", shape, n)));
        let full_size = problem.shapes.iter().map(|shape| ("", shape, problem.contest.size));
        for (prefix, shape, size) in curve.chain(full_size) {
            let cases = shape.generate(size, DEFAULT_SEED);
            let mut group =
                criterion.benchmark_group(format!("{prefix}{}/{}", problem.name, shape.name));
            group.sampling_mode(SamplingMode::Flat);
            for method in problem.methods.iter().filter(|method| method.admits(&cases)) {
                group.bench_function(BenchmarkId::new(method.name, size), |bencher| {
                    bencher.iter(|| (method.print)(&cases, black_box(&mut std::io::sink())));
                });
            }
        }
    }
}

fn brisk() -> Criterion {
    let criterion = Criterion::default().sample_size(10).nresamples(2000);
    criterion.warm_up_time(Duration::from_millis(100)).measurement_time(Duration::from_millis(400))
}

criterion_group!(name = benches; config = brisk(); targets = methods);
criterion_main!(benches);
