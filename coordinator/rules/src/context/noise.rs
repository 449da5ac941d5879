//! Paths that tools make by themselves, and that tell a reader nothing.

const CACHES: [&str; 20] = [
    "__pycache__",
    ".pytest_cache",
    ".mypy_cache",
    ".ruff_cache",
    ".hypothesis",
    ".ipynb_checkpoints",
    ".tox",
    ".nox",
    ".coverage",
    ".cache",
    ".eslintcache",
    ".parcel-cache",
    ".sass-cache",
    ".nyc_output",
    ".turbo",
    ".next",
    ".nuxt",
    ".gradle",
    ".DS_Store",
    "Thumbs.db",
];
const CACHE_ENDINGS: [&str; 5] = [".pyc", ".pyo", ".egg-info", ".tsbuildinfo", ".swp"];
const INSTALLED: [&str; 2] = ["node_modules", ".venv"];
/// Some projects keep sources under these names, so they are noise only where Git ignores them.
const BUILT: [&str; 6] = ["target", "build", "dist", "venv", "coverage", "htmlcov"];

pub fn is_cache(path: &str) -> bool {
    path.split('/').any(|name| {
        CACHES.contains(&name) || CACHE_ENDINGS.iter().any(|ending| name.ends_with(ending))
    })
}

pub fn is_cache_or_installed(path: &str) -> bool {
    is_cache(path) || path.split('/').any(|name| INSTALLED.contains(&name))
}

/// For a path that Git ignores, whether a build would make it again.
pub fn is_made_again(path: &str) -> bool {
    is_cache_or_installed(path) || path.split('/').any(|name| BUILT.contains(&name))
}

/// Whether it is one of the records that Git or Relay keeps among the files.
pub fn is_bookkeeping(path: &str) -> bool {
    path.split('/')
        .any(|name| [".git", ".relay"].contains(&name))
}
