//! Warns that a project's check will lack what this checkout has installed.

use std::path::{Path, PathBuf};

use relay_proto::{text::one_line, v1};

/// A file that says what to install, and the command that installs it.
type Way = (&'static str, &'static str);

/// The folders that a package manager fills, each with the files that say how and with the command
/// for each. The first file that is there decides.
const INSTALLED: [(&[&str], &[Way]); 5] = [
    (
        &["node_modules"],
        &[
            ("pnpm-lock.yaml", "pnpm install --frozen-lockfile"),
            ("yarn.lock", "yarn install"),
            ("bun.lock", "bun install"),
            ("package-lock.json", "npm ci"),
            ("package.json", "npm install"),
        ],
    ),
    (
        &[".venv", "venv"],
        &[
            ("uv.lock", "uv sync"),
            ("poetry.lock", "poetry install"),
            (
                "requirements.txt",
                "python3 -m venv FOLDER && FOLDER/bin/pip install -r requirements.txt",
            ),
            (
                "pyproject.toml",
                "python3 -m venv FOLDER && FOLDER/bin/pip install -e .",
            ),
        ],
    ),
    (
        &["vendor"],
        &[
            ("composer.json", "composer install"),
            ("Gemfile", "bundle install"),
            ("go.mod", "go mod vendor"),
        ],
    ),
    (&["Pods"], &[("Podfile", "pod install")]),
    (&["deps"], &[("mix.exs", "mix deps.get")]),
];

/// `left_out` has the paths that stay on this machine, relative to `root`.
pub fn warning<'a>(
    project: &v1::Project,
    root: &Path,
    left_out: impl Iterator<Item = &'a PathBuf>,
) -> Option<String> {
    let check = project
        .check
        .as_deref()
        .filter(|_| project.setup.is_none())?;
    let found = left_out
        .flat_map(|path| path.ancestors())
        .filter_map(|path| installer(root, path, check));
    let (folder, command) = found.min_by_key(|(folder, _)| folder.components().count())?;
    Some(format!(
        "Warning: {} stays behind, and {} has no set-up command to make it again, so its check \
         will probably fail on a worker. A maintainer adds one with: relayctl project set {} \
         --setup {}",
        one_line(&folder.to_string_lossy(), 200),
        project.name,
        project.name,
        shlex::try_quote(&command).ok()?
    ))
}

/// The folder and the command that makes it, if it is one that a package manager filled and that
/// the check does not fill by itself.
fn installer<'a>(root: &Path, folder: &'a Path, check: &str) -> Option<(&'a Path, String)> {
    let name = folder.file_name()?.to_str()?;
    let is_environment = root.join(folder).join("pyvenv.cfg").is_file();
    let kind = if is_environment { ".venv" } else { name };
    let (_, ways) = INSTALLED.iter().find(|(names, _)| names.contains(&kind))?;
    let parent = folder.parent()?;
    let way = ways
        .iter()
        .find(|(file, _)| root.join(parent).join(file).is_file());
    let command = match way {
        Some((_, command)) => command.replace("FOLDER", &shlex::try_quote(name).ok()?),
        // Other things are called so too.
        None if matches!(kind, "vendor" | "deps") => return None,
        None => return Some((folder, "COMMAND".to_owned())),
    };
    let installs = [command.as_str(), " install", "uv run"];
    if installs.iter().any(|words| check.contains(words)) {
        return None;
    }
    Some(match parent.to_str()? {
        "" => (folder, command),
        parent => (
            folder,
            format!("cd {} && {command}", shlex::try_quote(parent).ok()?),
        ),
    })
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    fn advice(
        check: Option<&str>,
        setup: Option<&str>,
        files: &[&str],
        left_out: &str,
    ) -> Option<String> {
        let root = tempfile::tempdir().unwrap();
        for file in files.iter().map(|file| root.path().join(file)) {
            fs::create_dir_all(file.parent().unwrap()).unwrap();
            fs::write(file, "").unwrap();
        }
        let project = v1::Project {
            check: check.map(Into::into),
            setup: setup.map(Into::into),
            ..Default::default()
        };
        let warning = warning(&project, root.path(), [left_out.into()].iter())?;
        Some(shlex::split(warning.split_once("--setup ")?.1)?.remove(0))
    }

    #[test]
    fn the_advice_is_the_command_that_the_lock_file_calls_for() {
        for (files, left_out, command) in [
            (
                &["package.json", "package-lock.json"][..],
                "node_modules/",
                "npm ci",
            ),
            (
                &["my web/yarn.lock"],
                "my web/node_modules/",
                "cd 'my web' && yarn install",
            ),
            (&["uv.lock"], ".venv/bin/", "uv sync"),
            (
                &["env/pyvenv.cfg", "pyproject.toml"],
                "env/",
                "python3 -m venv env && env/bin/pip install -e .",
            ),
            (&[], ".venv/", "COMMAND"),
        ] {
            assert_eq!(
                advice(Some("make"), None, files, left_out).unwrap(),
                command
            );
        }
    }

    #[test]
    fn there_is_no_warning_where_the_check_needs_nothing_more() {
        let npm = |check, setup| advice(check, setup, &["package-lock.json"], "node_modules/");
        assert_eq!(npm(None, None), None);
        assert_eq!(npm(Some("npm test"), Some("npm ci")), None);
        assert_eq!(npm(Some("npm ci && npm test"), None), None);
        for other in ["build/", "vendor/", ".env"] {
            assert_eq!(advice(Some("make"), None, &[], other), None);
        }
    }
}
