//! What a person said to an agent, with the bytes of its images, which no event holds.

use std::{fs::File, io::Read, path::Path};

use base64::{Engine, engine::general_purpose::STANDARD};
use relay_proto::{v1, v1::event::Kind};
use relay_types::{
    prompts::{MAX_IMAGE_BYTES, MAX_IMAGES, image_type},
    text::size,
};

/// One step of a thread.
#[derive(Debug, PartialEq)]
pub enum Entry {
    Said(Said),
    Event(Box<Kind>),
    /// A turn ended before the agent had finished it.
    CutShort,
    /// When the entries that follow were written.
    Time(std::time::SystemTime),
}

#[derive(Debug, Default, PartialEq)]
pub struct Said {
    pub text: String,
    /// If not empty, `text` answers this question of the agent's.
    pub question: String,
    pub images: Vec<PromptImage>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PromptImage {
    pub name: String,
    /// Its bytes, or why they are left out.
    pub content: Result<Vec<u8>, String>,
}

impl From<Kind> for Entry {
    fn from(kind: Kind) -> Self {
        Self::Event(Box::new(kind))
    }
}

impl Said {
    pub fn words(text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            ..Default::default()
        }
    }

    /// Leaves out the images that would take the prompt past its limits.
    pub fn limit_images(&mut self, limit: i64) {
        let mut room = limit;
        let mut kept = 0;
        for image in &mut self.images {
            let Ok(content) = &image.content else {
                continue;
            };
            let bytes = content.len() as i64;
            if kept == MAX_IMAGES {
                image.content = Err(format!("a prompt can have {MAX_IMAGES} images"));
            } else if bytes > room {
                image.content = Err(format!(
                    "a prompt can have {} of images (--max-images)",
                    size(limit)
                ));
            } else {
                room -= bytes;
                kept += 1;
            }
        }
    }
}

impl PromptImage {
    pub fn new(name: String, content: Vec<u8>) -> Self {
        let content = match image_type(&content) {
            Some(_) => Ok(content),
            None => Err("it is not a PNG, JPEG, GIF or WebP image".to_owned()),
        };
        Self { name, content }
    }

    /// Relay fetches no other kind of address.
    pub fn from_data_url(name: String, url: &str) -> Self {
        let encoded = url
            .strip_prefix("data:")
            .and_then(|rest| rest.split_once(";base64,"));
        match encoded.and_then(|(_, encoded)| STANDARD.decode(encoded).ok()) {
            Some(content) => Self::new(name, content),
            None => Self::missing(name, "the agent has only its address"),
        }
    }

    /// Reads no more than shows that a file is past any limit.
    pub fn from_file(path: &Path) -> Self {
        let name = Self::name_of(path);
        if path.is_dir() {
            return Self::missing(name, "it is a folder");
        }
        if !path.is_file() {
            return Self::missing(name, "there is no such file");
        }
        let mut content = Vec::new();
        let most = MAX_IMAGE_BYTES as u64 + 1;
        match File::open(path).and_then(|file| file.take(most).read_to_end(&mut content)) {
            Ok(_) => Self::new(name, content),
            Err(error) => Self::missing(name, &format!("it cannot be read: {error}")),
        }
    }

    pub fn missing(name: String, why: &str) -> Self {
        Self {
            name,
            content: Err(why.to_owned()),
        }
    }

    pub fn name_of(path: &Path) -> String {
        path.file_name()
            .unwrap_or(path.as_os_str())
            .to_string_lossy()
            .into_owned()
    }

    /// What the agent is told ahead of it, or in its place.
    pub(crate) fn caption(&self) -> String {
        match &self.content {
            Ok(_) => format!("{}:", self.name),
            Err(why) => format!("{}: left out, because {why}.", self.name),
        }
    }

    /// Its media type and its bytes in Base64, unless it is left out.
    pub(crate) fn encoded(&self) -> Option<(&'static str, String)> {
        let content = self.content.as_ref().ok()?;
        Some((image_type(content)?, STANDARD.encode(content)))
    }

    /// `None` if it is left out.
    pub fn data_url(&self) -> Option<String> {
        let (media_type, data) = self.encoded()?;
        Some(format!("data:{media_type};base64,{data}"))
    }

    /// How a prompt names an image whose bytes do not travel.
    pub fn left_out(name: &str, why: &str) -> v1::Image {
        v1::Image {
            name: name.to_owned(),
            left_out: why.to_owned(),
            ..Default::default()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_image_past_the_limit_takes_no_room_from_the_next() {
        let gif = |bytes: usize| {
            PromptImage::new(
                "a.gif".into(),
                [b"GIF89a".to_vec(), vec![0; bytes - 6]].concat(),
            )
        };
        let kept = |images, limit| {
            let mut said = Said {
                images,
                ..Default::default()
            };
            said.limit_images(limit);
            said.images
                .iter()
                .map(|image| image.content.is_ok())
                .collect::<Vec<_>>()
        };
        assert_eq!(
            kept(vec![gif(60), gif(50), gif(40)], 100),
            [true, false, true]
        );
        assert_eq!(
            kept(vec![gif(6); MAX_IMAGES + 1], 1000)[MAX_IMAGES - 1..],
            [true, false]
        );
    }

    #[test]
    fn only_an_images_own_bytes_are_taken() {
        let image = PromptImage::new("a".into(), b"GIF89a".into());
        assert_eq!(
            PromptImage::from_data_url("a".into(), &image.data_url().unwrap()),
            image
        );
        for url in [
            "https://images.example/a.png",
            "data:image/png;base64,aGk=",
            "data:image/png;base64,!",
        ] {
            assert!(
                PromptImage::from_data_url("a".into(), url).content.is_err(),
                "{url}"
            );
        }
        let folder = tempfile::tempdir().unwrap();
        assert!(PromptImage::from_file(folder.path()).content.is_err());
    }
}
