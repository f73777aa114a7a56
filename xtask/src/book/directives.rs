//! Our own `{{#…}}` directives. The contributor's page lists them.

use crate::bench::results::Results;
use crate::report;
use anyhow::{Context, Result, bail, ensure};
use binary_runs::tool::export::{ContestFile, contest_files};
use binary_runs::tool::problem::{Language, Method, Problem};
use binary_runs::tool::{PROBLEMS, problem_named};

pub struct Page<'a> {
    /// The way from the page to the top of the book.
    pub top: String,
    /// The repository's address, if the build was given one.
    pub repository: Option<&'a str>,
}

pub fn render(page: &Page, name: &str, words: &[&str]) -> Result<String> {
    let results = Results::load;
    Ok(match (name, words) {
        ("samples", [name]) => samples(problem(name)?),
        ("contest", [name, method]) => {
            let problem = problem(name)?;
            contest(page, problem, problem.method(method).context("there is no such method")?)
        }
        ("methods", []) => methods(page),
        ("shapes", [name]) => shapes(problem(name)?),
        ("install", []) => install(repository(page)?),
        ("repository", []) => repository(page)?.map_or(String::new(), |address| {
            format!("The source is in [the repository]({address}). If you find an error, please [report it]({address}/issues).")
        }),
        ("plot", [name]) => report::plot(&results()?, problem(name)?),
        ("lessons", []) => report::lessons(&results()?),
        ("race", [name]) => report::race(&results()?, problem(name)?),
        ("python", [name]) => report::python(&results()?, problem(name)?),
        ("gain", [suite, name, before, after, shapes @ ..]) => {
            let programs = [*before, *after];
            report::gain(&results()?.compared(suite, problem(name)?, programs, shapes)?, programs, shapes)
        }
        ("mean", [name, slow, fast]) => {
            let programs = [*slow, *fast];
            report::mean(&results()?.compared("race", problem(name)?, programs, &[])?, programs)
        }
        ("machine", []) => report::machine(&results()?),
        _ => bail!("unknown directive, or wrong arguments"),
    })
}

fn problem(name: &str) -> Result<&'static Problem> {
    problem_named(name).with_context(|| format!("there is no problem `{name}`"))
}

fn repository<'a>(page: &Page<'a>) -> Result<Option<&'a str>> {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "-._~:/".contains(c);
    let address = page.repository.map(|address| address.trim_end_matches('/'));
    ensure!(
        address.is_none_or(|address| address.chars().all(is_plain)),
        "`git-repository-url` is not a plain address"
    );
    Ok(address)
}

fn install(repository: Option<&str>) -> String {
    match repository {
        Some(address) => format!(
            "Download it for Linux, macOS or Windows from [the releases]({address}/releases), and put \
             it on your `PATH`. Or build it, with Rust 1.88 or later:\n\n\
             ```sh\ncargo install --locked --git {address}\n```"
        ),
        None => "With Rust 1.88 or later, run this in the top folder of the book's source, the one that \
                 holds `book.toml`:\n\n```sh\ncargo install --locked --path .\n```"
            .into(),
    }
}

fn samples(problem: &Problem) -> String {
    let block = |text: &str| format!("<td><pre>{}</pre></td>", text.trim_end());
    let rows = problem.sample_inputs().into_iter().map(|cases| {
        let (input, output) = ((problem.write)(&cases), problem.fastest_method().output(&cases));
        format!("<tr>{}{}</tr>", block(&input), block(&output))
    });
    let rows: String = rows.collect();
    format!(
        "<div class=\"table-wrapper\"><table class=\"samples\"><thead><tr><th>input</th><th>output</th></tr></thead><tbody>{rows}</tbody></table></div>"
    )
}

fn link(page: &Page, file: &ContestFile, text: &str) -> String {
    format!("<a href=\"{}generated/{}\" download>{text}</a>", page.top, file.name)
}

fn contest(page: &Page, problem: &Problem, method: &Method) -> String {
    let listing = |file: ContestFile| {
        let ContestFile { language, name, text } = &file;
        let info = match language {
            // mdBook drops the last line break of a Rust listing, so the file gets a spare one.
            Language::Rust => format!("rust,no_run\n{text}\n"),
            Language::Cpp => format!("cpp\n{text}"),
            Language::Python => format!("python\n{text}"),
        };
        format!(
            "### `{}` in {}\n\n<div class=\"contest\">\n<p class=\"file\">{}</p>\n\n```{info}```\n\n</div>\n\n",
            method.name,
            language.title(),
            link(page, &file, &format!("Download {name}"))
        )
    };
    contest_files(problem, method).into_iter().map(listing).collect()
}

fn methods(page: &Page) -> String {
    let rows = PROBLEMS.iter().flat_map(|problem| {
        problem.methods.iter().map(|method| {
            let Method { name, time, memory, .. } = method;
            let files = contest_files(problem, method);
            let starred = |file: &ContestFile| {
                let star = if *name == problem.default_in(file.language) { "\\*" } else { "" };
                link(page, file, file.language.title()) + star
            };
            let links: Vec<_> = files.iter().map(starred).collect();
            let limit = method.limit.as_ref().map(|limit| format!("`{}`", limit.text));
            let limit = limit.unwrap_or(format!("`n <= {}`", problem.max_size));
            format!(
                "{} | `{name}` | {} | `{time}` | `{memory}` | {limit}",
                problem.name,
                links.join(", ")
            )
        })
    });
    report::table("problem | method | download | time | memory | limit in `solve`", rows)
}

fn shapes(problem: &Problem) -> String {
    let rows = problem.all_shapes().map(|shape| format!("`{}` | {}", shape.name, shape.about));
    report::table(&format!("shape of `{}` | what it is", problem.name), rows)
}
