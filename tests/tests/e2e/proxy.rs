//! `HTTPS_PROXY`, with a proxy on loopback that knows one made-up host.

use std::{
    io::{self, BufRead, BufReader, Write},
    net::{TcpListener, TcpStream},
    sync::mpsc,
    thread,
};

use relay_client::credential::Credential;
use relay_tests::*;

/// Leads `CONNECT office.invalid` to that address. Returns its own, and each request's head.
fn proxy_to(office: String) -> (String, mpsc::Receiver<String>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    let (heard, heads) = mpsc::channel();
    thread::spawn(move || {
        for mut client in listener.incoming().flatten() {
            let lines = BufReader::new(&client).lines().map_while(Result::ok);
            let head = lines
                .take_while(|line| !line.is_empty())
                .collect::<Vec<_>>()
                .join("\n");
            let is_known = head.starts_with("CONNECT office.invalid:");
            let is_smtp = head.starts_with("CONNECT office.invalid:25 ");
            let _ = heard.send(head);
            if !is_known {
                let _ = client.write_all(b"HTTP/1.1 403 Forbidden\r\n\r\n");
                continue;
            }
            let server = TcpStream::connect(&office).unwrap();
            let mut answer = b"HTTP/1.1 200 OK\r\n\r\n".to_vec();
            // A mail server speaks first, and a proxy may send that in one packet with its answer.
            if is_smtp {
                BufReader::new(&server)
                    .read_until(b'\n', &mut answer)
                    .unwrap();
            }
            client.write_all(&answer).unwrap();
            for (from, to) in [(&client, &server), (&server, &client)] {
                let mut ends = [from, to].map(|end| end.try_clone().unwrap());
                thread::spawn(move || {
                    let [from, to] = &mut ends;
                    let _ = io::copy(from, to);
                    to.shutdown(std::net::Shutdown::Both)
                });
            }
        }
    });
    (address, heads)
}

#[test]
fn relay_and_a_granted_command_go_through_the_proxy_and_its_password_goes_no_further() {
    let (team, alex) = Team::with_project(&[], "");
    let mut alex = alex.with_worker();
    let (proxy, heads) = proxy_to(team.address.clone());
    let mut credential: Credential = alex.worker_credential();
    credential.target.addresses = vec!["office.invalid:7447".into()];
    credential
        .save(&alex.worker_dir().join("credential.toml"))
        .unwrap();
    alex.variables.extend([
        (
            "HTTPS_PROXY".into(),
            format!("http://alex:THE-PASSWORD@{proxy}"),
        ),
        ("https_proxy".into(), format!("http://{proxy}")),
    ]);
    alex.grant(&["--network"]);
    alex.start_daemon();

    let id = alex.start("Work.", [Step::shell("env"), Step::done()]);
    alex.wait(&id, "completed");

    assert_has(
        &heads.recv().unwrap(),
        &[
            "CONNECT office.invalid:7447",
            "Basic YWxleDpUSEUtUEFTU1dPUkQ=",
        ],
    );
    assert_has(
        &alex.last_output(&id),
        &[&format!("https_proxy=http://{proxy}")],
    );
    assert_lacks(&alex.model.last_request(), &["THE-PASSWORD"]);
}

#[test]
fn each_agent_reaches_its_provider_through_the_proxy() {
    for agent in [Agent::Codex, Agent::Claude] {
        let mut rig = Rig::new(agent, WorkerKind::Personal, &[], |team, alex| {
            team.commit(&[("README.md", "")]);
            team.import(alex, "");
        });
        let (proxy, heads) = proxy_to(String::new());
        let settings = rig.agent_home().join(if agent == Agent::Codex {
            "config.toml"
        } else {
            "settings.json"
        });
        let here = format!("http://127.0.0.1:{}", rig.alex.model.port);
        write(
            &settings,
            &read(&settings).replace(&here, "https://provider.invalid"),
        );
        rig.alex
            .variables
            .push(("HTTPS_PROXY".into(), format!("http://{proxy}")));
        rig.alex.start_daemon();

        rig.alex.wait(&rig.alex.start("Work.", []), "checkpointed");

        assert!(
            heads
                .try_iter()
                .any(|head| head.starts_with("CONNECT provider.invalid:443")),
            "{agent:?}"
        );
    }
}

fn behind(proxy: &str, flags: &[&str], more: &[(&str, &str)]) -> Team {
    let mut team = Team::unstarted("127.0.0.1:0", flags);
    let proxy = format!("http://{proxy}");
    let variables = [&[("HTTPS_PROXY", proxy.as_str())], more].concat();
    team.variables.extend(
        variables
            .iter()
            .map(|(name, value)| ((*name).into(), (*value).into())),
    );
    team.start_coordinator();
    team
}

#[test]
fn traces_go_through_the_proxy() {
    let collector = Collector::start();
    let (proxy, heads) = proxy_to(collector.url.replace("http://", ""));
    let mut team = behind(
        &proxy,
        &["--otlp-endpoint", "http://office.invalid:4317"],
        &[],
    );

    team.admin().run("project list");
    drop(team.take_coordinator());

    assert_has(&heads.recv().unwrap(), &["CONNECT office.invalid:4317"]);
    let spans = collector.spans();
    assert!(
        spans
            .iter()
            .any(|(_, span)| span.name.ends_with("/ListProjects"))
    );
}

#[test]
fn mail_goes_through_the_proxy_and_only_to_a_server_with_the_right_certificate() {
    let folder = scratch();
    let roots = folder.path().join("roots.pem");
    for (certified, arrives) in [("office.invalid", true), ("other.invalid", false)] {
        let (mail, certificate) = MailServer::encrypted(certified);
        write(&roots, &certificate);
        let (proxy, heads) = proxy_to(mail.url.replace("smtp://", ""));
        let team = behind(
            &proxy,
            &[
                "--smtp-url",
                "smtps://office.invalid",
                "--mail-from",
                "relay@relay.test",
                "--mail-domain",
                "relay.test",
            ],
            &[("SSL_CERT_FILE", roots.to_str().unwrap())],
        );

        let sent = team.admin().ctl(&["outbox", "test", "alex@relay.test"]);

        assert_has(&heads.recv().unwrap(), &["CONNECT office.invalid:465"]);
        assert_eq!(sent.code == Some(0), arrives, "{sent:?}");
        assert_eq!(mail.inbox().len(), usize::from(arrives));
    }
}

#[test]
fn a_greeting_that_comes_with_the_proxys_answer_is_kept_and_a_refusal_is_named() {
    let mail = MailServer::start();
    let (proxy, _heads) = proxy_to(mail.url.replace("smtp://", ""));
    let [allowed, refused] = ["smtp://office.invalid", "smtp://other.invalid"].map(|url| {
        let team = behind(&proxy, &["--smtp-url", url], &[]);
        team.admin().ctl(&["outbox", "test", "alex@relay.test"])
    });

    allowed.ok();
    assert_eq!(mail.inbox().len(), 1);
    assert_has(&refused.stdout, &["through the proxy", "status 403"]);
    refused.refused(&["HTTPS_PROXY"]);
}
