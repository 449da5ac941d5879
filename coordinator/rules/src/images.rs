//! Which images are taken, alone and in a prompt.

use relay_types::{
    prompts::{MAX_IMAGES, image_type},
    text::{one_line, size},
};
use sha2::{Digest, Sha256};

use crate::{
    events::{EventKind, Image},
    refusal::{ErrorReason, Refusal},
};

const MAX_NAME_BYTES: usize = 200;
/// Those that were left out count too.
const MAX_NAMED: usize = 5 * MAX_IMAGES;
const MAX_LABEL_BYTES: usize = 4 << 10;

/// What a prompt names these bytes by.
pub fn describe(name: &str, content: &[u8], limit: i64) -> Result<Image, Refusal> {
    let name = one_line(name, MAX_NAME_BYTES);
    let media_type = image_type(content).ok_or_else(|| {
        Refusal::invalid(format!("{name:?} is not a PNG, JPEG, GIF or WebP image"))
            .hint("Convert it to one of those")
    })?;
    let image = Image {
        id: hex::encode(Sha256::digest(content)),
        name,
        media_type: media_type.to_owned(),
        size_bytes: content.len() as i64,
        left_out: String::new(),
    };
    check(std::slice::from_ref(&image), limit)?;
    Ok(image)
}

/// The images of one prompt. `limit` bounds their bytes together.
pub fn check(images: &[Image], limit: i64) -> Result<(), Refusal> {
    let stored = || images.iter().filter(|image| image.is_stored());
    if stored().count() > MAX_IMAGES || images.len() > MAX_NAMED {
        let message = format!("a prompt can have {MAX_IMAGES} images");
        return Err(Refusal::new(ErrorReason::LimitExceeded, message)
            .hint("Send the rest in another prompt"));
    }
    let is_sound = |image: &Image| {
        image.is_stored() == image.left_out.is_empty()
            && image.label().len() + image.media_type.len() <= MAX_LABEL_BYTES
    };
    if !images.iter().all(is_sound) {
        return Err(Refusal::invalid(
            "an image needs a short name, and either an id or the reason why it was left out",
        )
        .hint("Name it as UploadImage returned it"));
    }
    let bytes = stored().fold(0, |sum: i64, image| sum.saturating_add(image.size_bytes));
    if bytes > limit {
        let message = format!(
            "the prompt has {} of images, and the limit is {}",
            size(bytes),
            size(limit)
        );
        return Err(Refusal::new(ErrorReason::LimitExceeded, message)
            .hint("Send fewer or smaller ones, or raise the coordinator's --max-images"));
    }
    Ok(())
}

/// The images whose bytes these events refer to.
pub fn stored_in<'a>(kinds: impl IntoIterator<Item = &'a EventKind>) -> Vec<&'a Image> {
    let images = kinds.into_iter().flat_map(|kind| match kind {
        EventKind::Prompt(prompt) => prompt.images.as_slice(),
        _ => &[],
    });
    images.filter(|image| image.is_stored()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_limit_is_on_a_prompts_images_together() {
        let image = describe("a.gif", b"GIF89a1234", 10).unwrap();
        let left_out = Image {
            id: String::new(),
            left_out: "too large".into(),
            ..image.clone()
        };
        let reason =
            |images: &[Image], limit| check(images, limit).err().map(|refusal| refusal.reason);
        let past = Some(ErrorReason::LimitExceeded);
        assert_eq!(reason(&[image.clone(), left_out], 10), None);
        assert_eq!(reason(&[image.clone(), image.clone()], 19), past);
        assert_eq!(reason(&vec![image; MAX_IMAGES + 1], 1 << 20), past);
        assert!(reason(&[Image::default()], 10).is_some());
        assert!(describe("a.gif", b"GIF89a1234", 9).is_err());
        assert!(describe("a.png", b"<svg/>", 10).is_err());
    }
}
