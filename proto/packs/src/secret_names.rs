//! The names of files that are taken for secrets, and so stay out of checkpoints.

use std::path::Path;

const NAMES: [&str; 11] = [
    ".env",
    ".envrc",
    ".git-credentials",
    ".netrc",
    ".pgpass",
    ".pypirc",
    "credentials.json",
    "id_dsa",
    "id_ecdsa",
    "id_ed25519",
    "id_rsa",
];
const ENDINGS: [&str; 7] = [".env", ".jks", ".key", ".keystore", ".p12", ".pem", ".pfx"];
const TEMPLATE_WORDS: [&str; 4] = ["example", "sample", "template", "dist"];

/// Only asked of files that Git does not track: what a project has committed, its members have
/// already.
pub fn is_secret_name(path: &Path) -> bool {
    let name = path
        .file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase();
    let is_template = name.split('.').any(|part| TEMPLATE_WORDS.contains(&part));
    let fits = name.starts_with(".env.") || ENDINGS.iter().any(|ending| name.ends_with(ending));
    NAMES.contains(&name.as_str()) || (fits && !(is_template && name.contains(".env")))
}
