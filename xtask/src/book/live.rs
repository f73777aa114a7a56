//! The HTML of a live figure. `book/theme/live.js` wakes it.

use anyhow::{Context, Result, ensure};
use figures::Figure;
use figures::input::Number;

/// `caption` is Markdown. The rest has no blank line, so that Markdown leaves it alone.
pub fn html(name: &str, caption: &str) -> Result<String> {
    let figure = figures::figure_named(name).context("there is no such figure")?;
    ensure!(!caption.is_empty(), "the rest of a figure's paragraph is its caption, and is missing");
    let Figure { sample, .. } = figure;
    let figures::Frame { steps, sentence, svg, .. } = figure.finished_sample();
    let numbers: String = figure.numbers.iter().map(number_field).collect();
    Ok(format!(
        r#"<figure data-live="{name}" id="{name}">
<div class="fields">
<label class="string">s <input name="s" value="{sample}" readonly aria-describedby="{name}-error" autocomplete="off" autocapitalize="off" spellcheck="false"></label>
{numbers}</div>
<p class="error" id="{name}-error" role="alert"></p>
<div class="stepper" hidden>
<button type="button" name="back">Back</button>
<button type="button" name="next">Next</button>
<input type="range" name="step" aria-label="Step" min="1" max="{steps}" value="{steps}" autocomplete="off">
<span class="progress"></span>
</div>
<p class="sentence" aria-live="polite">{sentence}</p>
<div class="picture">{svg}</div>
<figcaption>

{caption}

</figcaption>
</figure>"#
    ))
}

fn number_field(&Number { name, least, most, initial }: &Number) -> String {
    let digits = most.to_string().len();
    format!(
        r#"<label>{name} <input style="--digits: {digits}" name="{name}" type="number" min="{least}" max="{most}" value="{initial}" readonly autocomplete="off"></label>
"#
    )
}
