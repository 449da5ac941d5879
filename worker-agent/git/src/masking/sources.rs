//! Which files are secret, and which values they hold.

use std::path::Path;

/// A shorter value would mask ordinary text.
const SHORTEST: usize = 6;
const SECRET_WORDS: [&str; 7] = [
    "secret",
    "token",
    "pass",
    "pwd",
    "key",
    "auth",
    "credential",
];

/// Whether the file is a private key or a service account's, whatever its name. Source that
/// mentions one is not.
pub fn holds_a_private_key(content: &[u8]) -> bool {
    let start = String::from_utf8_lossy(&content[..content.len().min(1000)]);
    let start = start.trim_start();
    let is_pem = start.starts_with("-----BEGIN ")
        && start
            .lines()
            .next()
            .is_some_and(|line| line.contains("PRIVATE KEY"));
    is_pem
        || (start.starts_with('{')
            && start.contains("\"private_key\"")
            && start.contains("\"-----BEGIN "))
}

/// From `NAME=value` and `name: value` lines, the lines of a key, and the last field of `.netrc`
/// and `.pgpass` lines.
pub fn file_values(text: &str) -> Vec<String> {
    let mut values = Vec::new();
    for line in text
        .lines()
        .map(str::trim)
        .filter(|line| !line.starts_with("-----"))
    {
        // A value that is commented out is as secret as it was.
        let assignment = line
            .split_once('=')
            .or_else(|| line.split_once(": "))
            .filter(|(_, value)| value.len() > 1);
        match assignment {
            Some((name, value)) => {
                values.extend(readings(value).filter(|value| is_worth_masking(name, value)))
            }
            None if line.starts_with('#') => {}
            None => values.extend(
                line.rsplit([' ', '\t', ':'])
                    .next()
                    .filter(|value| is_worth_masking(line, value)),
            ),
        }
    }
    values.into_iter().map(str::to_owned).collect()
}

/// The values that a command assigns, if it also names a secret file.
pub fn command_values(line: &str) -> Vec<String> {
    let words = || line.split(|c: char| c.is_whitespace() || "'\"<>;|&\\".contains(c));
    if !words().any(|word| relay_packs::is_secret_name(Path::new(word))) {
        return Vec::new();
    }
    let value_at = |(at, _): (usize, &str)| {
        let name = line[..at]
            .rsplit(|c: char| !(c.is_ascii_uppercase() || c.is_ascii_digit() || c == '_'))
            .next()?;
        let rest = &line[at + 1..];
        let value = quoted(rest).or_else(|| {
            rest.split(|c: char| c.is_whitespace() || "'\"<>;|&\\".contains(c))
                .next()
        })?;
        (!name.is_empty() && is_worth_masking(name, value)).then(|| value.to_owned())
    };
    line.match_indices('=').filter_map(value_at).collect()
}

/// A value as a loader may read it: inside its quotes, or up to a comment.
fn readings(value: &str) -> impl Iterator<Item = &str> {
    let value = value.trim();
    let whole = quoted(value).or_else(|| {
        value
            .split(" #")
            .next()
            .map(|value| value.trim().trim_start_matches(['"', '\'']))
    });
    // A key in one quoted line is printed as several.
    whole
        .into_iter()
        .flat_map(|value| value.split("\\n"))
        .filter(|value| !value.starts_with("-----"))
}

fn quoted(text: &str) -> Option<&str> {
    let quote = text.chars().next().filter(|c| matches!(c, '"' | '\''))?;
    Some(text[1..].split_once(quote)?.0)
}

/// Settings such as `production`, `localhost` and `127.0.0.1` share these files, and are left
/// readable.
pub fn is_worth_masking(name: &str, value: &str) -> bool {
    let is_named_secret = SECRET_WORDS
        .iter()
        .any(|word| name.to_lowercase().contains(word));
    let is_setting = value.len() < 12
        && (value.bytes().all(|c| c.is_ascii_lowercase())
            || value.bytes().all(|c| c.is_ascii_digit() || c == b'.'));
    value.len() >= SHORTEST && !value.starts_with('$') && (is_named_secret || !is_setting)
}
