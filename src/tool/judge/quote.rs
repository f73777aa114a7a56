//! Shows a program's text safely, and within bounds.

const MAX_LINES: usize = 20;
/// After a failed check in C++'s library, a sanitizer first names the user's file in about line 11.
const MESSAGE_LINES: usize = 30;
const MAX_COLUMNS: usize = 400;

/// Both ends of a message: Python names the cause last, and Java and the compilers name it first.
pub fn message(title: &str, bytes: &[u8]) -> String {
    let text = String::from_utf8_lossy(bytes);
    let lines: Vec<&str> = text.trim_end().trim_start_matches(['\r', '\n']).lines().collect();
    if lines.is_empty() {
        return String::new();
    }
    let show = |lines: &[&str]| lines.iter().map(|line| both_ends(line)).collect::<String>();
    let half = MESSAGE_LINES / 2;
    match lines.len().saturating_sub(MESSAGE_LINES) {
        0 | 1 => format!("\n{title}:\n{}", show(&lines)),
        hidden => {
            let (start, end) = (show(&lines[..half]), show(&lines[half + hidden..]));
            format!("\n{title}:\n{start}  ... {hidden} more lines ...\n{end}")
        }
    }
}

fn both_ends(line: &str) -> String {
    let (line, half) = (line.trim_end(), MAX_COLUMNS / 2);
    match line.char_indices().nth_back(half - 1) {
        Some((end, _)) if line.chars().nth(MAX_COLUMNS).is_some() => {
            format!("  {}{}\n", excerpt(line, half), excerpt(&line[end..], half))
        }
        _ => format!("  {}\n", excerpt(line, MAX_COLUMNS)),
    }
}

pub fn section(title: &str, body: &str) -> String {
    let mut lines = body.trim_end().lines();
    let mut text = format!("\n{title}:\n");
    for line in lines.by_ref().take(MAX_LINES) {
        text += &format!("  {}\n", excerpt(line.trim_end(), MAX_COLUMNS));
    }
    if body.trim_end().is_empty() {
        text += "  (nothing)\n";
    } else if lines.next().is_some() {
        text += "  ...\n";
    }
    text
}

/// The start of a program's text. What a terminal would obey or hide is spelled out.
pub fn excerpt(text: &str, most: usize) -> String {
    let mut chars = text.chars();
    let mut shown = String::new();
    for c in chars.by_ref().take(most) {
        match c {
            '\t' | '"' | '\'' | '\\' => shown.push(c),
            _ => shown.extend(c.escape_debug()),
        }
    }
    shown + if chars.next().is_some() { "..." } else { "" }
}
