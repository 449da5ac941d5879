//! Markdown that anyone may have written. Its HTML stays text, it loads nothing, and it links only
//! to the web.

use maud::{Markup, PreEscaped, html};
use pulldown_cmark::{Alignment, Event, Options, Parser, Tag, TagEnd};

pub fn render(text: &str) -> Markup {
    let mut is_link = Vec::new();
    let tamed = Parser::new_ext(text, Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH)
        .filter_map(|event| {
            Some(match event {
                Event::Html(text) | Event::InlineHtml(text) => Event::Text(text),
                Event::Start(Tag::HtmlBlock) => Event::Start(Tag::Paragraph),
                Event::End(TagEnd::HtmlBlock) => Event::End(TagEnd::Paragraph),
                Event::Start(
                    Tag::Link {
                        link_type,
                        dest_url,
                        title,
                        id,
                    }
                    | Tag::Image {
                        link_type,
                        dest_url,
                        title,
                        id,
                    },
                ) => {
                    let is_web = ["https://", "http://"]
                        .iter()
                        .any(|scheme| dest_url.starts_with(scheme));
                    is_link.push(is_web);
                    is_web.then_some(Event::Start(Tag::Link {
                        link_type,
                        dest_url,
                        title,
                        id,
                    }))?
                }
                Event::End(TagEnd::Link | TagEnd::Image) => {
                    is_link.pop()?.then_some(Event::End(TagEnd::Link))?
                }
                // An alignment would be an inline style.
                Event::Start(Tag::Table(columns)) => {
                    Event::Start(Tag::Table(vec![Alignment::None; columns.len()]))
                }
                other => other,
            })
        });
    let mut rendered = String::new();
    pulldown_cmark::html::push_html(&mut rendered, tamed);
    html! {
        div.markdown { (PreEscaped(rendered)) }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn markdown_cannot_run_load_or_style_anything() {
        let text = "<script>x</script>\n\n**b** <img src=x> [a](javascript:x) [a](/signout) \
                    ![i](https://a.test/i) <vbscript:x>\n\n|a|\n|-:|\n|b|";
        let rendered = super::render(text).into_string();
        assert!(
            ![
                "<script",
                "<img",
                "javascript:",
                "/signout",
                "style=",
                "href=\"vb"
            ]
            .iter()
            .any(|bad| rendered.contains(bad)),
            "{rendered}"
        );
        assert!(
            [
                "<strong>b</strong>",
                "&lt;script&gt;",
                "<a href=\"https://a.test/i\">i</a>",
                "<td>b</td>"
            ]
            .iter()
            .all(|good| rendered.contains(good)),
            "{rendered}"
        );
    }
}
