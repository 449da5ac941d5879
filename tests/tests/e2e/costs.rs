//! What is sent and stored follows the change, and not the size of the files that it is in.

use relay_proto::v1::{self, pack_service_client::PackServiceClient};
use relay_tests::*;

const LARGE: &str = "head -c 300000 /dev/urandom | base64 > large";
const SMALL_BYTES: u64 = 30_000;

#[test]
fn an_edit_of_a_large_file_moves_little_whether_the_checkpoint_is_live_or_final() {
    let (team, alex) = Team::with_project(&[], "");
    let mut alex = alex.with_worker();
    let wire = alex.wired();
    alex.start_daemon();
    let id = alex.start("Work.", [Step::shell(LARGE)]);
    let live = alex.once(&id, |shown| {
        shown["checkpoint"]["checkpoint_kind"] == "live"
    });
    assert!(wire.take_count() > 300_000);

    alex.model.add([Step::shell("sed -i 100s/^/one/ large")]);
    alex.once(&id, |shown| {
        shown["checkpoint"]["commit"] != live["checkpoint"]["commit"]
    });
    alex.model
        .add([Step::shell("sed -i 200s/^/two/ large"), Step::done()]);
    alex.wait(&id, "completed");
    let moved = wire.take_count();
    assert!(moved < SMALL_BYTES, "{moved}");

    alex.model
        .add([Step::shell("sed -i 300s/^/three/ large"), Step::done()]);
    alex.run(&format!("send {id} More."));
    alex.wait(&id, "completed");
    assert_eq!(
        alex.file(&id, "large", &[]),
        read(alex.workspace(&id).join("large"))
    );
    git(&alex.home.join("clone"), &["fsck", "--strict"]);
    team.operate(&["verify"], "").ok();

    // A program of the first release does not say that it reads thin packs.
    let newest =
        "SELECT id::text FROM packs WHERE discard_at IS NULL ORDER BY ordinal DESC LIMIT 1";
    let pack_id = team.sql(newest).unwrap().remove(0);
    let [thin, whole] = [true, false].map(|thin| {
        let request = v1::DownloadPackRequest {
            pack_id: pack_id.clone(),
            thin,
        };
        let mut chunks =
            reply(PackServiceClient::new(alex.channel()).download_pack(request)).unwrap();
        let next = || Some(block_on(chunks.message()).unwrap()?.chunk);
        std::iter::from_fn(next).flatten().collect::<Vec<_>>()
    });
    assert!((thin.len() as u64) < SMALL_BYTES);
    git(&team.root, &["init", "-q", "empty"]);
    let mut index = std::process::Command::new("git");
    index
        .current_dir(team.root.join("empty"))
        .args(["index-pack", "--stdin"]);
    Ran::of(&mut index, &whole).ok();
}

#[test]
fn a_later_push_does_not_move_the_earlier_ones_again() {
    let (team, alex) = Team::with_project(&[], "");
    let alex = alex.with_worker();
    let id = alex.start("Work.", []);
    alex.run(&format!("cancel {id}"));
    let checkout = alex.clone_of(&team.repo(), &[]);
    alex.run(&format!("pull {id} --into checkout --apply"));
    let wire = Wire::to(&team.address);
    alex.run(&format!("address {}", wire.address));

    let moved = [LARGE, "echo one >> large", "echo two >> large"].map(|edit| {
        alex.sh(&checkout, edit);
        alex.run(&format!("push {id} --from checkout"));
        wire.take_count()
    });

    assert!(
        moved[0] > 300_000 && moved[1].max(moved[2]) < SMALL_BYTES,
        "{moved:?}"
    );
    assert_eq!(alex.file(&id, "large", &[]), read(checkout.join("large")));
}
