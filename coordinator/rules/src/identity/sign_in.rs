//! The ways in which a browser signs in.

use strum::Display;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "snake_case")]
pub enum SignInMethod {
    Link,
    MailedLink,
    Sso,
    Demo,
}

impl SignInMethod {
    /// The name of the browser's device. `parent` is the device that made its link, if any did.
    pub fn device_name(self, browser: &str, parent: Option<&str>) -> String {
        let way = match self {
            Self::Link => "a link",
            Self::MailedLink => "a mailed link",
            Self::Sso => "single sign-on",
            Self::Demo => "the demo",
        };
        match parent {
            Some(parent) => format!("{browser}, by {way} from {parent}"),
            None => format!("{browser}, by {way}"),
        }
    }
}
