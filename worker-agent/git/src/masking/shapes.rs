//! Secrets that can be told by their look. Each begins with a marker, so that hashes and ids are
//! left alone.

use std::{ops::Range, sync::LazyLock};

use regex::Regex;

/// The first group of each is the secret.
const SHAPES: [&str; 16] = [
    // OpenAI and Anthropic, then Stripe.
    r"\b(sk-(?:proj-|ant-|svcacct-|admin-)[\w-]{16,}|sk-[A-Za-z0-9]{20}[\w-]*)",
    r"\b((?:[sr]k_(?:live|test)|whsec)_[A-Za-z0-9]{16,})",
    // GitHub, GitLab, npm, PyPI and Hugging Face.
    r"\b(gh[pousr]_[A-Za-z0-9]{30,}|github_pat_\w{30,})",
    r"\b(glpat-[\w.-]{20,})",
    r"\b(npm_[A-Za-z0-9]{30,}|pypi-AgE[\w-]{30,}|hf_[A-Za-z0-9]{30,})",
    // AWS, Google, Slack and SendGrid.
    r"\b((?:AKIA|ASIA)[A-Z0-9]{16})\b",
    r"aws_secret_access_key ?= ?([A-Za-z0-9/+]{40})",
    r"\b(AIza[\w-]{35}|ya29\.[\w.-]{20,})",
    r"\b(xox[abeprs]-[\w-]{10,}|hooks\.slack\.com/services/[\w/]{20,})",
    r"\b(SG\.[\w-]{16,}\.[\w-]{16,})",
    // Relay's own invites, and JSON Web Tokens.
    r"\b(relay1-[\w-]{60,})",
    r"\b(eyJ[\w-]{10,}\.eyJ[\w.-]{10,})",
    // A password in a URL, a bearer token, and a variable whose name says what it is.
    r#"://[A-Za-z0-9._~%+-]*:([!#%-&(-.0-;=?A-Z^_a-z~][!-.0-?A-~]{2,})@"#,
    r"\bBearer ([\w.~+/-]{20,}=*)",
    r#"\b[A-Z0-9_]*(?:SECRET|TOKEN|PASSWORD|PASSWD|_KEY)=["']?([\w+-][\w+/=.~!@#%^*-]{7,})"#,
    // The lines of a private key, also as a JSON string has them.
    r"PRIVATE KEY(?: BLOCK)?-----(?:\s|\\[nr])+((?:(?:[A-Za-z0-9+/=]{16,}|(?:Proc-Type|DEK-Info): [!-\[]+)(?:\s|\\[nr])*)+[A-Za-z0-9+/=]*)",
];

#[expect(
    clippy::expect_used,
    reason = "the patterns are constants, and every test of masking compiles them"
)]
static PATTERNS: LazyLock<Vec<Regex>> = LazyLock::new(|| {
    SHAPES
        .iter()
        .map(|shape| Regex::new(&format!("(?-u){shape}")).expect("a valid pattern"))
        .collect()
});

pub fn find(text: &str) -> impl Iterator<Item = Range<usize>> {
    PATTERNS
        .iter()
        .flat_map(|pattern| pattern.captures_iter(text))
        .filter_map(|found| Some(found.get(1)?.range()))
}
