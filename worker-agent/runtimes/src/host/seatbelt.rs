//! Relay's own sandbox on macOS: a profile for `sandbox-exec`, in which a later rule overrides an
//! earlier one. Paths are parameters, so none is read as part of the profile.

use std::ffi::OsString;

use crate::{
    access::{Access, Mode, Reach},
    runtime::Launch,
};

/// What `git` and most toolchains read, beyond the system itself. Homebrew's `var` holds people's
/// data, and is left out.
pub const TOOLCHAINS: [&str; 15] = [
    "/Applications/Xcode.app",
    "/Library/Developer/CommandLineTools",
    "/System/Library/OpenSSL",
    "/opt/homebrew/Cellar",
    "/opt/homebrew/bin",
    "/opt/homebrew/etc",
    "/opt/homebrew/include",
    "/opt/homebrew/lib",
    "/opt/homebrew/opt",
    "/opt/homebrew/share",
    "/private/etc/ssl",
    "/private/var/select",
    "/usr/local/Cellar",
    "/usr/local/etc",
    "/usr/local/opt",
];

/// No service is named that holds a keychain or starts programs, and no other process can be
/// looked into.
const BASE: &str = r#"(version 1)
(deny default)
(allow process-exec process-fork file-read-metadata pseudo-tty ipc-posix-sem)
(allow signal process-info* (target same-sandbox))
(allow sysctl-read)
(deny sysctl-read (sysctl-name-prefix "kern.procargs"))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))
(allow file-read* (literal "/") (subpath "/bin") (subpath "/sbin") (subpath "/usr")
  (subpath "/System/Library") (subpath "/System/Cryptexes") (subpath "/Library/Apple")
  (subpath "/private/etc") (subpath "/private/var/db/timezone") (subpath "/dev"))
(allow file-write-data file-ioctl (literal "/dev/null") (literal "/dev/ptmx") (subpath "/dev/fd"))
"#;

const NETWORK: &str = r#"(allow system-socket)
(allow network-outbound (remote ip) (literal "/private/var/run/mDNSResponder"))
(allow network-bind network-inbound (local ip))
(allow mach-lookup (global-name "com.apple.trustd.agent")
  (global-name "com.apple.SystemConfiguration.configd")
  (global-name "com.apple.SystemConfiguration.DNSConfiguration"))
"#;

pub fn confine(access: &Access) -> Launch {
    let mut profile = BASE.to_owned();
    if access.network {
        profile += NETWORK;
    }
    if access.reach == Reach::Machine {
        profile += "(allow file-read* file-write*)\n";
    }
    for folder in TOOLCHAINS {
        profile += &format!("(allow file-read* (subpath \"{folder}\"))\n");
    }

    let mut arguments = Vec::new();
    for (number, (path, mode)) in access.paths.iter().enumerate() {
        let mut parameter = OsString::from(format!("-DPATH{number}="));
        parameter.push(path);
        arguments.push(parameter);
        let named = format!("(param \"PATH{number}\")");
        profile += &match mode {
            Mode::Read => format!(
                "(allow file-read* (subpath {named}))\n(deny file-write* (subpath {named}))\n"
            ),
            // Moving the folder itself would take what is read-only in it out of its rule.
            Mode::Write => format!(
                "(allow file-read* file-write* (subpath {named}))\n(deny file-write-unlink (literal {named}))\n"
            ),
            Mode::Hidden => format!("(deny file-read-data file-write* (subpath {named}))\n"),
        };
    }
    Launch {
        program: "/usr/bin/sandbox-exec".into(),
        arguments,
        environment: Vec::new(),
    }
    .with(["-p", &profile, "--"])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_inner_paths_rule_comes_later_and_no_path_is_in_the_profile() {
        let access = Access {
            paths: [("/home/files\")", Mode::Write), ("/home", Mode::Hidden)]
                .map(|(path, mode)| (path.into(), mode))
                .into(),
            reach: Reach::System,
            network: false,
            variables: Default::default(),
        };

        let arguments = confine(&access).arguments;

        assert_eq!(
            arguments[..3],
            ["-DPATH0=/home", "-DPATH1=/home/files\")", "-p"]
        );
        let profile = arguments[3].to_str().unwrap();
        let place = |rule: &str| profile.find(rule).unwrap();
        assert!(
            place("(deny file-read-data file-write* (subpath (param \"PATH0\")))")
                < place("(allow file-read* file-write* (subpath (param \"PATH1\")))")
        );
        assert!(!profile.contains("/home/") && !profile.contains("network"));
    }
}
