//! The images of prompts.

use std::{fs, path::PathBuf};

use base64::{Engine, engine::general_purpose::STANDARD};
use relay_proto::v1::{self, conversation_service_client::ConversationServiceClient};
use relay_tests::*;
use serde_json::Value;

const RED_SQUARE: &str = "iVBORw0KGgoAAAANSUhEUgAAAAQAAAAECAIAAAAmkwkpAAAAEElEQVR4nGP4z8AARwzEcQCukw/x0F8jngAAAABJRU5ErkJggg==";

/// A PNG file in a person's home.
pub struct Picture {
    pub path: PathBuf,
    /// As a model gets it.
    pub url: String,
}

impl Picture {
    /// Its name, repeated to fill about so many bytes, follows its pixels and makes it unlike any
    /// other.
    pub fn new(person: &Person, name: &str, bytes: usize) -> Self {
        let mut content = STANDARD.decode(RED_SQUARE).unwrap();
        content.extend(
            format!("inside {name};")
                .repeat(1 + bytes / (name.len() + 8))
                .bytes(),
        );
        let path = person.home.join(name);
        fs::write(&path, &content).unwrap();
        Self {
            path,
            url: format!("data:image/png;base64,{}", STANDARD.encode(content)),
        }
    }
}

/// The id of the image that a conversation's first prompt has.
pub fn first_image(person: &Person, conversation: &str) -> String {
    let prompt = person.events(conversation, "prompt").remove(0);
    prompt["images"][0]["id"].as_str().unwrap().to_owned()
}

#[test]
fn an_image_reaches_each_agent_and_a_backup_until_it_is_erased() {
    let (team, alex) = Team::with_project(&["--max-images", "6MiB"], "");
    let sam = team.member(&alex, "sam").online();
    let alex = alex.online();
    // The first is larger than a message of the protocol usually may be.
    let first = Picture::new(&alex, "first.png", 5 << 20);
    let second = Picture::new(&alex, "second.png", 0);
    write(alex.home.join("drawing.svg"), "<svg/>");
    let start =
        |flags: &[&str]| alex.ctl(&[&["start", PROJECT, "Centre this.", "--json"], flags].concat());
    start(&["--image", "drawing.svg"]).refused(&["drawing.svg", "not a PNG"]);
    start(&["--image", "absent.png"]).refused(&["no such file"]);
    start(&["--image", "first.png", "--image", "first.png"]).refused(&["--max-images"]);

    let started: Value = serde_json::from_str(&start(&["--image", "first.png"]).ok()).unwrap();
    let id = started["conversation"].as_str().unwrap();
    assert!(alex.model.request(0).contains(&first.url));
    Picture::new(&sam, "idea.png", 0);
    sam.ctl(&["send", id, "So?", "--image", "idea.png"])
        .refused(&["a suggestion cannot have images"]);
    alex.ctl(&["send", id, "And this.", "--image", "second.png"])
        .ok();
    until("the running agent to get the second image", || {
        alex.model.add([Step::shell("true")]);
        alex.model.request(alex.model.count()).contains(&second.url)
    });
    let made_up = v1::Image {
        id: "0".repeat(64),
        ..Default::default()
    };
    let request = v1::SendRequest {
        conversation: id.into(),
        text: "Look.".into(),
        images: vec![made_up],
        ..Default::default()
    };
    let refused = block_on(ConversationServiceClient::new(alex.channel()).send(request));
    assert_has(refused.unwrap_err().message(), &["does not have the image"]);

    alex.hand_over(id, &sam, [Step::done()]);
    sam.wait(id, "completed");
    let told = sam.model.request(0);
    assert!(told.contains(&first.url) && told.contains(&second.url));
    assert!(sam.ctl(&["events", id, "--json"]).ok().len() < 100_000);

    let kept = "SELECT size::text FROM images WHERE discard_at IS NULL ORDER BY images.size";
    let sizes = [&second, &first].map(|picture| picture.path.metadata().unwrap().len().to_string());
    assert_eq!(team.sql(kept).unwrap(), sizes);
    let backup = alex.home.join("backup.zip");
    team.operate(&["backup", backup.to_str().unwrap()], "").ok();
    let mut archive = zip::ZipArchive::new(fs::File::open(backup).unwrap()).unwrap();
    assert!(archive.by_name("tables/images").unwrap().size() > 5 << 20);

    team.operate(&["erase", id, "--event", "1"], "").ok();
    assert_eq!(team.sql(kept).unwrap(), sizes[..1]);
}
