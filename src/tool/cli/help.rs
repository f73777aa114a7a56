//! The parts of `--help` that come from the problems' tables.

use crate::tool::PROBLEMS;

pub const EXAMPLES: &str = "
Examples:
  echo 2 101101 | binary-runs solve villages
  binary-runs export rounds --lang cpp > main.cpp
  binary-runs generate trees --shape random --size 20
  binary-runs judge rounds mine.py";

pub const JUDGE: &str = "\
The judge is no sandbox: the program runs with all your rights.
Exit status: 0 accepted, 1 rejected, 2 the call is wrong or the program cannot be started.

Examples:
  binary-runs judge rounds mine.cpp --save failing.txt
  binary-runs judge rounds -- node mine.js";

pub fn methods() -> String {
    let mut text =
        String::from("Problems and methods (`solve` uses the last, and `export` the * in Rust):\n");
    for problem in PROBLEMS {
        text +=
            &format!("  {}: {}, total n <= {}\n", problem.name, problem.title, problem.max_size);
        for method in problem.methods {
            let mark = if method.name == problem.default { '*' } else { ' ' };
            let (name, time, memory) = (method.name, method.time, method.memory);
            let ports = method.ports.iter().map(|port| format!(", also in {}", port.0.title()));
            let ports: String = ports.collect();
            text += &format!("    {mark} {name:<10} time {time:<11} memory {memory}{ports}\n");
            if let Some(limit) = &method.limit {
                text += &format!("{:17}needs {}\n", "", limit.text);
            }
        }
    }
    text
}

pub fn shapes() -> String {
    let mut text = String::from("Shapes:\n");
    for problem in PROBLEMS {
        text += &format!("  {}:\n", problem.name);
        for shape in problem.all_shapes() {
            text += &format!("    {:<25} {}\n", shape.name, shape.about);
        }
    }
    text
}
