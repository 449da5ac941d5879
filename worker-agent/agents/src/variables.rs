//! Which of the worker's environment variables an agent gets. Its commands get none of them, but
//! for a proxy's address.

use std::{env, ffi::OsString};

use relay_runtimes::is_among;

/// What a service manager sets by itself, and a login in a keyring needs.
const SESSION: [&str; 5] = [
    "HOME",
    "USER",
    "LOGNAME",
    "DBUS_SESSION_BUS_ADDRESS",
    "XDG_RUNTIME_DIR",
];

const PROXIES: [&str; 8] = [
    "HTTP_PROXY",
    "HTTPS_PROXY",
    "ALL_PROXY",
    "NO_PROXY",
    "http_proxy",
    "https_proxy",
    "all_proxy",
    "no_proxy",
];

/// None of these is a key.
const SETTINGS: [&str; 5] = [
    "LANG",
    "SSL_CERT_FILE",
    "NODE_EXTRA_CA_CERTS",
    "CODEX_CA_CERTIFICATE",
    "CODEX_SQLITE_HOME",
];

/// For an agent's own processes. They run `git` in the workspace, outside the sandbox, where the
/// agent can make it start a program: through a repository nested in its folder. Each of these
/// makes every such call fail. Commands inherit neither.
pub(crate) const NO_GIT: [(&str, &str); 2] =
    [("GIT_DIR", "/dev/null"), ("GIT_CONFIG_COUNT", "none")];

/// Whether a worker's service should be given it from the shell that installs the service.
pub fn is_setting(variable: &str) -> bool {
    PROXIES.contains(&variable) || SETTINGS.contains(&variable)
}

/// What every agent gets, with one agent's `own`, of which a name that ends in `_` is a prefix.
pub(crate) fn for_agent(own: &[&str]) -> Vec<(OsString, OsString)> {
    let is_passed = |name: &str| SESSION.contains(&name) || is_setting(name) || is_among(name, own);
    env::vars_os()
        .filter(|(name, _)| name.to_str().is_some_and(is_passed))
        .collect()
}

/// An address that holds a password is left out. The owner can grant it in an env file.
pub(crate) fn proxies_for_commands() -> impl Iterator<Item = (String, String)> {
    let set = PROXIES
        .into_iter()
        .filter_map(|name| Some((name.to_owned(), env::var(name).ok()?)));
    set.filter(|(_, address)| !address.contains('@'))
}
