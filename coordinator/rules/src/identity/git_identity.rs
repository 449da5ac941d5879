//! The name and address under which a person commits.

use relay_types::ids::stand_in_address;

use crate::refusal::Refusal;

const MAX_BYTES: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GitIdentity {
    pub name: String,
    pub email: String,
}

impl GitIdentity {
    /// Refuses what could not stand in a commit's header.
    pub fn new(name: &str, email: &str) -> Result<Self, Refusal> {
        let fits = |text: &str| {
            text.len() <= MAX_BYTES
                && text.contains(char::is_alphanumeric)
                && !text.contains(|c: char| c.is_control() || "<>".contains(c))
        };
        if !fits(name) || !fits(email) {
            return Err(Refusal::invalid(format!(
                "a Git name and address each have a letter or digit, at most {MAX_BYTES} bytes, \
                 and no angle bracket or control character"
            ))
            .hint("Mend user.name or user.email with `git config`"));
        }
        Ok(Self {
            name: name.trim().to_owned(),
            email: email.trim().to_owned(),
        })
    }

    /// For someone who has given none. A repository's `.mailmap` can translate it.
    pub fn stand_in(account: &str) -> Self {
        Self {
            name: account.to_owned(),
            email: stand_in_address(account),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_identity_cannot_add_to_a_commits_header() {
        assert_eq!(
            GitIdentity::new(" Zoë O’Dell ", "z@relay.test")
                .unwrap()
                .name,
            "Zoë O’Dell"
        );
        for text in ["", "..", "a\nparent 0", "a <b>", &"a".repeat(201)] {
            assert!(GitIdentity::new(text, "z@relay.test").is_err(), "{text}");
            assert!(GitIdentity::new("Zoë", text).is_err(), "{text}");
        }
    }
}
