//! What a command printed, in its colours. Every other escape is dropped.

use anstream::adapter::WinconBytes;
use anstyle::{Effects, Style};
use maud::{Markup, html};

pub fn render(output: &str) -> Markup {
    let mut parser = WinconBytes::new();
    html! {
        @for (style, text) in parser.extract_next(output.as_bytes()) {
            @match classes(style) {
                classes if classes.is_empty() => (text),
                classes => span class=(classes) { (text) },
            }
        }
    }
}

/// Classes, and not styles, so that each colour can be read in both themes. A background stands in
/// for the text's own colour where there is none.
fn classes(style: Style) -> String {
    let colour = style.get_fg_color().or(style.get_bg_color()).map(|colour| {
        let nearest = anstyle_lossy::color_to_ansi(colour, anstyle_lossy::palette::VGA);
        format!("ansi-{:?}", nearest.bright(false)).to_lowercase()
    });
    let effects = [
        (Effects::BOLD, "ansi-bold"),
        (Effects::DIMMED, "ansi-black"),
    ]
    .into_iter()
    .filter(|(effect, _)| style.get_effects().contains(*effect))
    .map(|(_, class)| class.to_owned());
    colour
        .into_iter()
        .chain(effects)
        .collect::<Vec<_>>()
        .join(" ")
}

#[cfg(test)]
mod tests {
    #[test]
    fn colours_become_classes_and_all_else_stays_text_or_goes() {
        let printed = "\x1b[1;91m<b>é\x1b[0m\ta\x1b[2K\x1b]8;;https://a.test\x07b\n\x1b[38;5;2mok";
        assert_eq!(
            super::render(printed).into_string(),
            "<span class=\"ansi-red ansi-bold\">&lt;b&gt;é</span>\tab\n<span \
             class=\"ansi-green\">ok</span>"
        );
    }
}
