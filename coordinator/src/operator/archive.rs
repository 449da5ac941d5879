//! A backup's file: a ZIP archive, with a checksum for each entry.
//!
//! | Entry | Holds |
//! |---|---|
//! | `manifest.toml` | [`Manifest`] |
//! | `keys/*`, `target.toml` | The data directory's files of those names |
//! | `tables/NAME` | That table of the manifest's schema, as Postgres's binary COPY |

use std::{
    fs::File,
    io::{self, BufReader, BufWriter, Read, Write},
    path::{Path, PathBuf},
};

use relay_rules::refusal::Refusal;
use relay_store as store;
use serde::{Deserialize, Serialize};
use tempfile::NamedTempFile;
use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

const FORMAT: u32 = 1;
const MANIFEST: &str = "manifest.toml";

#[derive(Serialize, Deserialize)]
pub struct Manifest {
    format: u32,
    /// The newest migration that the database had.
    pub schema: i64,
    pub taken_at: jiff::Timestamp,
}

/// Only this user can read it, and it gets its name once it is whole.
pub struct Draft(ZipWriter<BufWriter<NamedTempFile>>);

impl Draft {
    pub fn begin(folder: &Path, schema: i64, taken_at: jiff::Timestamp) -> anyhow::Result<Self> {
        let file = tempfile::Builder::new()
            .prefix(".relay-backup-")
            .tempfile_in(folder)
            .map_err(|error| {
                let why = if folder.is_dir() {
                    error.kind().to_string()
                } else {
                    "there is no such folder".to_owned()
                };
                Refusal::invalid(format!("cannot write in {}: {why}", folder.display()))
                    .hint("Name a file in a folder that exists, and that this user may write")
            })?;
        let mut draft = Self(ZipWriter::new(BufWriter::new(file)));
        draft.entry(MANIFEST)?.write_all(
            toml::to_string(&Manifest {
                format: FORMAT,
                schema,
                taken_at,
            })?
            .as_bytes(),
        )?;
        Ok(draft)
    }

    pub fn entry(&mut self, name: &str) -> anyhow::Result<&mut (impl Write + use<>)> {
        self.0.start_file(
            name,
            SimpleFileOptions::default()
                .large_file(true)
                .unix_permissions(0o600),
        )?;
        Ok(&mut self.0)
    }

    /// Returns its size.
    pub fn finish(self, path: &Path) -> anyhow::Result<u64> {
        let draft = self
            .0
            .finish()?
            .into_inner()
            .map_err(io::IntoInnerError::into_error)?;
        draft.as_file().sync_all()?;
        let size = draft.persist_noclobber(path)?.metadata()?.len();
        File::open(path.parent().unwrap_or(path))?.sync_all()?;
        Ok(size)
    }
}

pub struct Archive {
    pub manifest: Manifest,
    path: PathBuf,
    zip: ZipArchive<BufReader<File>>,
}

impl Archive {
    /// Reads all of it once, so that damage is found before anything is changed.
    pub fn open(path: &Path) -> Result<Self, Refusal> {
        let opened = if path.is_dir() {
            Err(io::ErrorKind::IsADirectory.into())
        } else {
            File::open(path)
        };
        let file = opened.map_err(|error| {
            Refusal::not_found(format!("cannot open {}: {error}", path.display()))
                .hint("Name a file that `relay-coordinator backup` wrote")
        })?;
        let read = || {
            let mut zip = ZipArchive::new(BufReader::new(file))?;
            for index in 0..zip.len() {
                io::copy(&mut zip.by_index(index)?, &mut io::sink())?;
            }
            let manifest: toml::Table = io::read_to_string(zip.by_name(MANIFEST)?)?.parse()?;
            anyhow::Ok((zip, manifest))
        };
        let (zip, manifest) = read().map_err(|error| damaged(path, &error))?;
        let is_past = |key, known: i64| {
            manifest
                .get(key)
                .and_then(toml::Value::as_integer)
                .is_some_and(|found| found > known)
        };
        if is_past("format", FORMAT.into()) || is_past("schema", store::dump::newest_version()) {
            return Err(Refusal::wrong_state(format!(
                "{} was written by a newer Relay",
                path.display()
            ))
            .hint("Upgrade relay-coordinator"));
        }
        Ok(Self {
            manifest: manifest.try_into().map_err(|error| damaged(path, &error))?,
            path: path.to_owned(),
            zip,
        })
    }

    pub fn entry(&mut self, name: &str) -> Result<impl Read, Refusal> {
        self.zip
            .by_name(name)
            .map_err(|_| damaged(&self.path, &format!("it lacks {name}")))
    }
}

fn damaged(path: &Path, cause: &dyn std::fmt::Display) -> Refusal {
    Refusal::invalid(format!(
        "{} is damaged, or is no backup of Relay's: {cause}",
        path.display()
    ))
    .hint("Copy it again, or use another backup")
}
