//! A Podman with a store of its own, and an image made from this machine's programs, so that no
//! registry is needed.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use crate::{files::write, process::Ran, programs::require_program};

const PROGRAMS: [&str; 15] = [
    "bash", "cat", "cp", "env", "grep", "ls", "mkdir", "rm", "seq", "setsid", "sh", "sleep",
    "tail", "touch", "uname",
];

pub struct Podman {
    pub program: PathBuf,
    /// With these, `podman` uses this store.
    pub variables: Vec<(String, String)>,
}

impl Podman {
    pub const IMAGE: &str = "localhost/toolchain:test";
    /// A program that only the image has. It prints `IN-THE-IMAGE`.
    pub const TOOL: &str = "only-in-the-image";

    pub fn new(folder: &Path) -> Self {
        let at = |name: &str| folder.join(name).display().to_string();
        write(
            at("storage.conf"),
            &format!(
                "[storage]\ndriver = 'vfs'\ngraphroot = '{}'\nrunroot = '{}'\n",
                at("store"),
                at("run")
            ),
        );
        // crun refuses a machine that has both versions of control groups.
        write(
            at("containers.conf"),
            &format!(
                "[engine]\nruntime = 'runc'\ncgroup_manager = 'cgroupfs'\nevents_logger = 'none'\nlock_type = 'file'\ntmp_dir = '{}'\n",
                at("tmp")
            ),
        );
        let podman = Self {
            program: require_program(&["podman"], "containers"),
            variables: vec![
                ("CONTAINERS_CONF".into(), at("containers.conf")),
                ("CONTAINERS_STORAGE_CONF".into(), at("storage.conf")),
            ],
        };
        lay_out_image(&folder.join("root"));
        Ran::of(
            Command::new("tar").args(["-cf", &at("root.tar"), "-C", &at("root"), "."]),
            b"",
        )
        .ok();
        podman
            .run(&[
                "import",
                "--change=ENV PATH=/bin",
                &at("root.tar"),
                Self::IMAGE,
            ])
            .ok();
        podman
    }

    pub fn run(&self, arguments: &[&str]) -> Ran {
        Ran::of(
            Command::new(&self.program)
                .envs(self.variables.clone())
                .args(arguments),
            b"",
        )
    }

    /// The names of all of them, running or not.
    pub fn containers(&self) -> Vec<String> {
        let listed = self.run(&["ps", "--all", "--format={{.Names}}"]).ok();
        listed.lines().map(str::to_owned).collect()
    }
}

impl Drop for Podman {
    fn drop(&mut self) {
        self.run(&["rm", "--all", "--force", "--time=0"]);
    }
}

fn lay_out_image(root: &Path) {
    use std::os::unix::fs::PermissionsExt;

    let tool = root.join("bin").join(Podman::TOOL);
    write(&tool, "#!/bin/sh\necho IN-THE-IMAGE\n");
    fs::set_permissions(tool, PermissionsExt::from_mode(0o755)).unwrap();
    let mut libraries = BTreeSet::new();
    for name in PROGRAMS {
        let program = which::which(name).unwrap();
        fs::copy(&program, root.join("bin").join(name)).unwrap();
        let linked = Ran::of(Command::new("ldd").arg(program), b"").stdout;
        libraries.extend(
            linked
                .split_whitespace()
                .filter_map(|word| word.strip_prefix('/'))
                .map(PathBuf::from),
        );
    }
    for library in libraries {
        fs::create_dir_all(root.join(&library).parent().unwrap()).unwrap();
        fs::copy(Path::new("/").join(&library), root.join(library)).unwrap();
    }
}
