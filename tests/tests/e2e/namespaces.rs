//! Faults that take a namespace of their own: a real network partition, and a full disk.

use std::{fs, fs::File, os::fd::AsRawFd, process::Command};

use nix::sched::{CloneFlags, setns, unshare};
use relay_tests::*;
use serde_json::{Value, json};

const COORDINATOR: &str = "10.77.0.1";

/// Runs the test on a thread with a new namespace, which whatever it starts inherits.
fn in_new_namespace(flags: CloneFlags, test: fn()) {
    let run = move || {
        if let Err(error) = unshare(flags) {
            panic!(
                "this test needs to create a namespace ({error}): run it with `make test`, or as \
                 root"
            );
        }
        test();
    };
    std::thread::spawn(run).join().unwrap();
}

#[track_caller]
fn run(line: &str) {
    Ran::of(
        Command::new("sh").args(["-ec", &format!("PATH=$PATH:/usr/sbin:/sbin; {line}")]),
        b"",
    )
    .ok();
}

/// A network namespace.
struct Machine(File);

impl Machine {
    fn this() -> Self {
        Self(File::open("/proc/thread-self/ns/net").unwrap())
    }

    /// Another, with a cable to this one. This end of it is the device `toNUMBER`.
    fn attach(&self, number: u8) -> Self {
        unshare(CloneFlags::CLONE_NEWNET).unwrap();
        let here = format!("/proc/{}/fd/{}", std::process::id(), self.0.as_raw_fd());
        run(&format!(
            "ip link set lo up; ip link add name cable type veth peer name to{number} netns {here}
             ip address add 10.77.{number}.2/24 dev cable; ip link set cable up; ip route add \
             default via 10.77.{number}.1"
        ));
        let other = Self::this();
        self.enter();
        run(&format!(
            "ip address add 10.77.{number}.1/24 dev to{number}; ip link set to{number} up"
        ));
        other
    }

    fn enter(&self) {
        setns(&self.0, CloneFlags::CLONE_NEWNET).unwrap();
    }
}

/// Through `relayctl`, which runs on the machine that this thread has entered.
#[track_caller]
fn once(person: &Person, id: &str, holds: impl Fn(&Value) -> bool) -> Value {
    until("the conversation", || holds(&person.show(id)));
    person.show(id)
}

#[test]
fn a_partition_during_a_turn_and_during_an_upload_loses_nothing() {
    in_new_namespace(CloneFlags::CLONE_NEWNET, || {
        run(&format!(
            "ip link set lo up; ip address add {COORDINATOR}/32 dev lo"
        ));
        let server = Machine::this();
        let [alexs, sams] = [1, 2].map(|number| server.attach(number));
        let team = Team::at(&format!("{COORDINATOR}:0"), &["--lease-ttl", "4s"]);
        alexs.enter();
        let alex = team.admin();
        team.commit(&[("README.md", "A sample project.\n")]);
        team.import(&alex, "");
        let alex = alex.online();
        sams.enter();
        let sam = team.member(&alex, "sam").online();
        server.enter();

        let id = alex.start("Work.", [Step::shell("echo early > early.txt")]);
        once(&sam, &id, |shown| shown["checkpoint"]["changed_count"] == 1);
        run("ip link set to1 down");
        alex.model.add([Step::shell("echo late > late.txt")]);
        once(&sam, &id, |shown| shown["lease"] == "unconfirmed");
        sam.ctl(&["takeover", &id]).ok();
        sam.model.request(0);
        run("ip link set to1 up");
        let salvage =
            once(&sam, &id, |shown| shown["salvage"] != json!([]))["salvage"][0]["commit"].clone();
        assert_eq!(
            sam.file(
                &id,
                "late.txt",
                &["--checkpoint", salvage.as_str().unwrap()]
            ),
            "late\n"
        );
        assert_has(
            &sam.ctl(&["events", &id, "--salvage", "1"]).ok(),
            &["echo late"],
        );
        assert_lacks(&sam.ctl(&["events", &id]).ok(), &["echo late"]);

        sams.enter();
        run("tc qdisc add dev cable root tbf rate 16mbit burst 64k latency 50ms");
        server.enter();
        sam.model.add([
            Step::shell("head -c 6000000 /dev/urandom > noise"),
            Step::done(),
        ]);
        until("a part of the upload", || {
            !team
                .sql(
                    "SELECT '' FROM packs WHERE project IS NULL AND size BETWEEN 1000000 AND \
                     5000000",
                )
                .unwrap()
                .is_empty()
        });
        run("ip link set to2 down");
        assert_eq!(
            once(&alex, &id, |shown| shown["lease"] == "unconfirmed")["checkpoint"]["changed_count"],
            1
        );
        run("ip link set to2 up");
        let shown = once(&alex, &id, |shown| shown["state"] == "completed");
        assert_eq!(
            json!([shown["generation"], shown["checkpoint"]["changed_count"]]),
            json!([2, 2])
        );
        let saved = git(
            &alex.home.join("clone"),
            &["rev-parse", &format!("{}:noise", alex.pull(&id, &[]))],
        );
        assert_eq!(
            saved,
            git(
                &team.root,
                &[
                    "hash-object",
                    sam.workspace(&id).join("noise").to_str().unwrap()
                ]
            )
        );
        ledger::assert_sound(&team);
    });
}

#[test]
fn a_full_disk_during_a_checkpoint_keeps_the_files_and_reports_the_error() {
    in_new_namespace(CloneFlags::CLONE_NEWNS, || {
        let (team, alex) = Team::with_project(&[], "");
        let mut sam = team.stranger("sam");
        let disk = sam.relay_home();
        run(&format!(
            "mount --make-rprivate /; mkdir {0}; mount -t tmpfs -o size=8m none {0}",
            disk.display()
        ));
        sam.ctl(&[
            "login",
            &alex
                .ctl(&["account", "invite", "sam", "--project", PROJECT])
                .ok(),
        ])
        .ok();
        sam = sam.online();
        let id = sam.start(
            "Work.",
            [Step::shell(
                "head -c 2000000 /dev/urandom > work; cat /dev/zero > $HOME/filler; true",
            )],
        );
        // The worker may find its disk full, and stop by itself, before the command has ended.
        sam.once(&id, |shown| {
            sam.model.count() > 1 || shown["state"] == "checkpointed"
        });
        sam.ctl(&["pause", &id]);
        let shown = sam.wait(&id, "checkpointed");
        assert_has(
            shown["checkpoint_error"].as_str().unwrap(),
            &["No space left on device"],
        );
        let work = git(
            &team.root,
            &[
                "hash-object",
                sam.workspace(&id).join("work").to_str().unwrap(),
            ],
        );

        // With not a byte free, not even the next lease can be noted.
        assert!(fs::write(disk.join("more"), vec![0; 8 << 20]).is_err());
        sam.ctl(&["resume", &id]).ok();
        let shown = sam.once(&id, |shown| {
            shown["generation"] == 2 && shown["state"] == "checkpointed"
        });
        assert_has(
            shown["detail"].as_str().unwrap(),
            &["No space left on device"],
        );

        fs::remove_file(disk.join("more"))
            .and_then(|()| {
                fs::remove_file(sam.workspace(&id).with_file_name("scratch").join("filler"))
            })
            .unwrap();
        sam.model.add([Step::done()]);
        sam.ctl(&["resume", &id]).ok();
        assert_eq!(sam.wait(&id, "completed")["checkpoint_error"], json!(null));
        assert_eq!(
            git(
                &alex.home.join("clone"),
                &["rev-parse", &format!("{}:work", alex.pull(&id, &[]))]
            ),
            work
        );
        drop(sam);
        run(&format!("umount --lazy {}", disk.display()));
    });
}

#[test]
fn a_colleague_on_another_machine_gets_a_page_that_opens() {
    in_new_namespace(CloneFlags::CLONE_NEWNET, || {
        run(&format!(
            "ip link set lo up; ip address add {COORDINATOR}/32 dev lo"
        ));
        let laptop = Machine::this().attach(1);
        let team = Team::at(&format!("{COORDINATOR}:0"), &[]);
        laptop.enter();
        let alex = team.admin();
        team.commit(&[("README.md", "A sample project.\n")]);
        team.import(&alex, "");
        let alex = alex.with_worker();
        let id = alex.start("THE REQUEST", []);

        let browser = Browser::start();
        let tab = browser.signed_in(&alex, &[&id]);
        tab.fill("Tell the agent", "Through the tunnel")
            .press("Send")
            .holds("Tell the agent", "");
        tab.press("Files")
            .press("README.md")
            .then("click", &[".monaco .view-lines"]);
        assert_eq!(alex.events(&id, "prompt")[1]["text"], "Through the tunnel");
        let origin = tab.evaluate("location.origin").as_str().unwrap().to_owned();
        assert!(
            alex.run("web").starts_with(&origin),
            "each link has a tunnel of its own"
        );
        drop(tab);
        drop(browser);

        alex.run("logout");
        let address = origin.trim_start_matches("http://");
        until("the tunnel to end", || {
            std::net::TcpStream::connect(address).is_err()
        });
    });
}

#[test]
fn a_database_whose_disk_is_full_is_named_and_the_checkpoint_arrives_once_there_is_room() {
    in_new_namespace(CloneFlags::CLONE_NEWNS, || {
        run("mount --make-rprivate /");
        let (team, alex) = Team::with_project(&["--monitor-listen", "127.0.0.1:0"], "");
        let disk = team.data_dir().join("small").display().to_string();
        let owned = team.data_dir().join("postgres").display().to_string();
        run(&format!(
            "mkdir {disk}; mount -t tmpfs -o size=1m none {disk}; chown --reference={owned} {disk}"
        ));
        team.sql(&format!("CREATE TABLESPACE small LOCATION '{disk}'"))
            .unwrap();
        team.sql("ALTER TABLE pack_chunks SET TABLESPACE small")
            .unwrap();

        let alex = alex.online();
        let id = alex.start(
            "Work.",
            [
                Step::shell("head -c 2000000 /dev/urandom > work"),
                Step::done(),
            ],
        );
        let shown = alex.once(&id, |shown| shown["storage_fault"].is_string());
        let (status, why) = fetch(HTTP.get(format!("{}/readyz", team.monitor_url)));
        assert_eq!(
            (status, shown["storage_fault"].as_str()),
            (503, Some(why.trim()))
        );
        until("both logs to say so", || {
            let logs = [alex.log(), read(team.root.join("coordinator.log"))];
            logs.iter().all(|log| log.contains("database is full"))
        });

        run(&format!("mount -o remount,size=64m {disk}"));
        assert_eq!(
            alex.wait(&id, "completed")["checkpoint"]["changed_count"],
            1
        );
        run(&format!("umount -l {disk}"));
    });
}
