//! The command that a repository is likely to be tested with.

use std::{fs, path::Path};

/// A file, what it must hold, and the command. The first that fits decides.
const SIGNS: [(&str, &str, &str); 10] = [
    ("Makefile", "\ntest:", "make test"),
    ("Cargo.toml", "", "cargo test"),
    ("go.mod", "", "go test ./..."),
    ("pnpm-lock.yaml", "", "pnpm test"),
    ("yarn.lock", "", "yarn test"),
    ("package.json", "\"test\"", "npm test"),
    ("uv.lock", "pytest", "uv run pytest"),
    ("pyproject.toml", "pytest", "pytest"),
    ("gradlew", "", "./gradlew test"),
    ("pom.xml", "", "mvn test"),
];

pub fn suggest(root: &Path) -> Option<&'static str> {
    let fits = |(file, text, _): &&(&str, &str, &str)| {
        fs::read(root.join(file))
            .is_ok_and(|content| format!("\n{}", String::from_utf8_lossy(&content)).contains(text))
    };
    SIGNS.iter().find(fits).map(|(.., command)| *command)
}
