//! Reviewing changes: which files nobody wrote by hand, and a comment on a line.

use relay_types::text::one_line;

use crate::refusal::Refusal;

const MAX_QUOTE_BYTES: usize = 300;
const LOCK_FILES: [&str; 6] = [
    "package-lock.json",
    "npm-shrinkwrap.json",
    "packages.lock.json",
    "pnpm-lock.yaml",
    "go.sum",
    "Package.resolved",
];
const GENERATED_ENDINGS: [&str; 10] = [
    ".lock",
    ".lockb",
    ".lockfile",
    ".min.js",
    ".min.css",
    ".js.map",
    ".css.map",
    ".pb.go",
    "_pb2.py",
    "_pb2_grpc.py",
];
const GENERATED_FOLDERS: [&str; 7] = [
    "node_modules",
    "__pycache__",
    "__generated__",
    "generated",
    "dist",
    "vendor",
    ".sqlx",
];

/// A reader's words about one file, or one line of it.
pub struct Comment<'a> {
    pub path: &'a str,
    /// Empty for the whole file, and with a minus for a line that was removed.
    pub line: &'a str,
    /// That line as the reader saw it, if that is known.
    pub quote: &'a str,
    pub text: &'a str,
}

/// Goes by the name alone, for a file of which the repository says nothing.
pub fn looks_generated(path: &str) -> bool {
    let mut names = path.rsplit('/');
    let name = names.next().unwrap_or_default();
    LOCK_FILES.contains(&name)
        || GENERATED_ENDINGS
            .iter()
            .any(|ending| name.ends_with(ending))
        || names.any(|folder| GENERATED_FOLDERS.contains(&folder))
}

impl Comment<'_> {
    /// The suggestion that it becomes, which must make sense to an agent with no diff before it.
    pub fn as_suggestion(&self) -> Result<String, Refusal> {
        if self.text.trim().is_empty() {
            return Err(Refusal::invalid("the comment is empty")
                .hint("Say what should change")
                .about("text"));
        }
        let place = match self.line.trim() {
            "" => String::new(),
            line => match line.parse::<i32>() {
                Ok(number @ 1..) => format!(", line {number}"),
                Ok(number @ ..=-1) => format!(", the removed line {}", number.unsigned_abs()),
                _ => {
                    return Err(Refusal::invalid(format!(
                        "{:?} is not a line's number",
                        one_line(line, 20)
                    ))
                    .hint("Write one such as 12, or -12 for a removed line")
                    .about("line"));
                }
            },
        };
        let quote = match one_line(self.quote, MAX_QUOTE_BYTES) {
            quote if quote.is_empty() => quote,
            quote => format!("> {quote}\n"),
        };
        Ok(format!("On {}{place}:\n{quote}\n{}", self.path, self.text))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_comment_says_where_it_belongs() {
        let on = |line, quote| {
            Comment {
                path: "a.js",
                line,
                quote,
                text: "Why?",
            }
            .as_suggestion()
        };
        assert_eq!(on("", "").unwrap(), "On a.js:\n\nWhy?");
        assert_eq!(
            on(" 12", "  let a;").unwrap(),
            "On a.js, line 12:\n> let a;\n\nWhy?"
        );
        assert_eq!(
            on("-3", "").unwrap(),
            "On a.js, the removed line 3:\n\nWhy?"
        );
        for wrong in ["0", "ten", "1.5"] {
            assert_eq!(on(wrong, "").unwrap_err().field.unwrap().name, "line");
        }
    }

    #[test]
    fn a_file_that_only_has_a_generated_folders_name_is_not_folded() {
        assert_eq!(
            ["web/yarn.lock", "web/dist/a.js", "bin/dist", "src/lock.rs"].map(looks_generated),
            [true, true, false, false]
        );
    }
}
