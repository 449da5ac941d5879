//! Every route of the web listener against every kind of visitor.

use std::collections::BTreeSet;

use relay_proto::v1::{Approval, ApprovalState, event::Kind};
use relay_tests::*;

use crate::{
    cover::{PLAIN, cancel, captured_links, import_pantry},
    permissions::{keep_rows, unfinished_console_run},
};

/// As in the table of RPCs. `rota` is the admin again, signed in by a mailed link.
const VISITORS: &str = "anonymous revoked outsider viewer member driver maintainer admin rota";

#[derive(Default)]
struct Visitor {
    cookie: String,
    csrf: String,
}

fn sign_in(site: &str, request: reqwest::RequestBuilder) -> Visitor {
    let response = block_on(async { request.send().await }).unwrap();
    let set = response.headers()["set-cookie"].to_str().unwrap();
    assert_has(set, &["HttpOnly", "SameSite=Lax"]);
    let cookie = set.split(';').next().unwrap().to_owned();
    let (_, page) = fetch(HTTP.get(site).header("cookie", &cookie));
    Visitor {
        cookie,
        csrf: page.split_once("name=\"csrf\" value=\"").unwrap().1[..64].to_owned(),
    }
}

/// The status, or `in` for a redirect to the sign-in page.
fn visit(request: reqwest::RequestBuilder) -> String {
    let response = block_on(async { request.send().await }).unwrap();
    assert_has(
        response.headers()["content-security-policy"]
            .to_str()
            .unwrap(),
        &["default-src 'none'; script-src 'self';"],
    );
    let is_turned_away = response
        .headers()
        .get("location")
        .is_some_and(|to| to.as_bytes().starts_with(b"/signin?"));
    if is_turned_away {
        "in".to_owned()
    } else {
        response.status().as_str().to_owned()
    }
}

#[test]
fn every_route_against_every_kind_of_visitor() {
    let (team, admin) =
        Team::with_project(&["--lease-ttl", "1h", "--max-visits", "100000"], "true");
    let [revoked, viewer, member, driver, maintainer] =
        ["gone", "viewer", "member", "driver", "maintainer"]
            .map(|name| team.member(&admin, name).with_worker());
    let outsider = team.outsider(&admin, "outsider");
    let site = &team.web_url;
    for role in ["viewer", "maintainer"] {
        admin
            .ctl(&["project", "add-member", PROJECT, role, "--role", role])
            .ok();
    }
    admin
        .ctl(&["project", "remove-member", PROJECT, "alex"])
        .ok();
    admin.ctl(&["account", "set", "email=alex@relay.test"]).ok();
    let running = driver.start("Running.", []);
    let mut holder = Puppet::take_lease(&team, &driver);
    holder
        .append_events(&[(
            1,
            Kind::Approval(Approval {
                id: "asked".into(),
                state: ApprovalState::Pending.into(),
                ..Default::default()
            }),
        )])
        .unwrap();
    let suggestion = member.ask(&["send", &running, "An idea."])["last_seq"].to_string();
    crate::images::Picture::new(&driver, "a.png", 0);
    driver
        .ctl(&["send", &running, "Look.", "--image", "a.png"])
        .ok();
    let image = team.sql("SELECT id FROM images").unwrap().remove(0);
    let [offered, stopped] = ["Offered.", "Stopped."].map(|prompt| driver.start(prompt, []));
    let handed = driver.ask(&["handoff", &offered, "--to", "member"])["gap"]
        .as_str()
        .unwrap()
        .to_owned();
    driver.ctl(&["pause", &stopped]).ok();
    import_pantry(&admin, PLAIN);
    admin
        .ctl(&["policy", "set", "shift", "requests_per_week=0"])
        .ok();
    let gap = cancel(&admin, "");
    let shown = admin.ask(&["cover", "show", &gap])["decision"]["shown"]
        .as_str()
        .unwrap()
        .to_owned();
    let device = driver.ask(&["account", "devices"])[0]["id"]
        .as_str()
        .unwrap()
        .to_owned();

    let link_of = |person: &Person| person.ask(&["web"])["url"].as_str().unwrap().to_owned();
    let mut visitors = vec![Visitor::default()];
    visitors.extend(
        [
            &revoked,
            &outsider,
            &viewer,
            &member,
            &driver,
            &maintainer,
            &admin,
        ]
        .map(|person| sign_in(site, HTTP.get(link_of(person)))),
    );
    fetch(
        HTTP.post(format!("{site}/signin"))
            .form(&[("email", "alex@relay.test")]),
    );
    let mailed = captured_links(&admin, "alex@relay.test", "Sign in").concat();
    assert_eq!(
        visit(HTTP.get(mailed.replace("/l/", "/"))),
        "403",
        "a mailed link passed for a whole sign-in"
    );
    visitors.push(sign_in(site, HTTP.post(&mailed).form(&[("answer", "")])));
    let once = link_of(&viewer);
    assert_eq!(
        [visit(HTTP.get(&once)), visit(HTTP.get(&once))],
        ["303", "403"]
    );
    admin.ctl(&["account", "disable", "gone"]).ok();
    until("the holder to go offline", || {
        driver.show(&running)["lapses_at"].is_string()
    });
    let run = unfinished_console_run(&team);
    until("cover to rest", || {
        team.sql("SELECT '' FROM gaps WHERE due_at <= now()")
            .unwrap()
            .is_empty()
    });
    keep_rows(&team);

    let mut untried: BTreeSet<_> = relay_coordinator::ROUTES
        .iter()
        .map(|(method, path)| format!("{method} {path}"))
        .collect();
    let mut wrong = Vec::new();
    let mut row = |expected: &str, route: &str, value: &str, form: &str| {
        let (method, path) = route.split_once(' ').unwrap();
        let mut outcomes = Vec::new();
        let url = path
            .split_once('{')
            .map_or(format!("{site}{path}"), |(before, rest)| {
                format!("{site}{before}{value}{}", rest.split_once('}').unwrap().1)
            });
        let post = |visitor: &Visitor, csrf: &str| {
            HTTP.post(&url)
                .header("cookie", &visitor.cookie)
                .header("content-type", "application/x-www-form-urlencoded")
                .body(format!("csrf={csrf}&{form}"))
        };
        for (number, visitor) in visitors.iter().enumerate() {
            let outcome = visit(if method == "get" {
                let query = if form.is_empty() { "" } else { "?" };
                HTTP.get(format!("{url}{query}{form}"))
                    .header("cookie", &visitor.cookie)
            } else {
                post(visitor, &visitor.csrf)
            });
            if method == "post" && outcome.as_str() < "4" {
                until("the rows to be put back", || {
                    team.sql("SELECT put_back()").is_ok()
                });
                let forgeries = [
                    post(visitor, ""),
                    post(visitor, &visitors[(number + 1) % 9].csrf),
                    post(visitor, &visitor.csrf).header("sec-fetch-site", "cross-site"),
                ];
                assert!(
                    !expected.starts_with("401") || forgeries.map(visit) == ["403"; 3],
                    "{route} takes a forged form"
                );
            }
            outcomes.push(outcome);
        }
        untried.remove(route);
        wrong.extend(
            (!outcomes.iter().eq(expected.split_whitespace()))
                .then(|| format!("{route}: {}", outcomes.join(" "))),
        );
    };

    #[rustfmt::skip]
    {
        //   anon rev out  view memb driv main admin rota
        row("200  200 200  200  200  200  200  200   200", "get /assets/{*name}", "relay.css", "");
        row("404  404 404  404  404  404  404  404   404", "get /l/{token}", "altered", "");
        row("404  404 404  404  404  404  404  404   404", "post /l/{token}", "altered",
            "answer=accept");
        for route in ["get /l/{token}/stop", "post /l/{token}/stop", "get /l/{token}/shifts.ics"] {
            row("404 404 404 404 404 404 404 404 404", route, "altered", "");
        }
row("400  400 400  400  400  400  400  400   400", "post /intake/cancellations", "", "");
        row("200  200 200  200  200  200  200  200   200", "get /signin", "", "");
        row("200  200 200  200  200  200  200  200   200", "post /signin", "",
            "email=nobody@relay.test");
        row("403  403 403  403  403  403  403  403   403", "get /signin/{secret}", "00", "");
        row("200  200 200  200  200  200  200  200   200", "get /signin/l/{secret}", "00", "");
        row("403  403 403  403  403  403  403  403   403", "post /signin/l/{secret}", "00", "");
        row("404  404 404  404  404  404  404  404   404", "post /sso/start", "", "");
        row("404  404 404  404  404  404  404  404   404", "get /sso/callback", "", "");

        row("in   in  200  200  200  200  200  200   200", "get /", "", "");
        row("401  401 303  303  303  303  303  303   303", "post /signout", "", "");
        row("in   in  200  200  200  200  200  200   200", "get /gaps", "", "");
        row("in   in  404  200  200  200  200  404   404", "get /gaps/{gap}", &handed, "");
        row("in   in  404  404  404  404  404  200   200", "get /gaps/{gap}", &gap, "");
        row("401  401 404  404  404  404  404  303   303", "post /gaps/{gap}/decide", &gap,
            &format!("choice=leave_uncovered&shown={shown}"));
        row("401  401 403  403  403  403  403  303   303", "post /gaps/{gap}/withdraw", &gap, "");
        row("in   in  403  403  403  403  403  200   200", "get /inbox", "", "");
        row("in   in  403  403  403  403  403  200   200", "get /inbox/{number}", "1", "");
        row("in   in  403  403  403  403  403  200   200", "get /rota", "", "");
        for page in ["people", "new", "import", "settings"] {
            row("in in 403 403 403 403 403 200 200", &format!("get /rota/{page}"), "", "");
        }
        row("in in 403 403 403 403 403 200 200", "get /rota", "", "shift=packing");
        row("in in 403 403 403 403 403 200 200", "get /rota/people", "", "person=p2");
        row("in in 403 403 403 403 403 200 200", "get /rota/export/{name}", "rota.csv", "");
        for (route, form) in [
            ("new", "title=New&date=2099-02-01&starts_at=10:00&ends_at=12:00"),
            ("shift/repeat", "shift=packing&weeks=1"),
            ("shift/remove", "shift=packing"),
            ("unassign", "shift=packing&person=p1"),
            ("cover", "shift=packing"),
            ("people", "name=New&active=yes&opted_in=no"),
            ("person/remove", "person=p4"),
            ("settings", "organization=Pantry"),
        ] {
            row("401 401 403 403 403 403 403 303 303", &format!("post /rota/{route}"), "", form);
        }
        row("401 401 403 403 403 403 403 200 200", "post /rota/person/page", "", "person=p2");
        row("401 401 403 403 403 403 403 200 200", "post /rota/subscribe", "", "");
        row("in   in  403  403  403  403  403  200   200", "get /rota/export/{name}", "people.csv", "");
        row("401  401 403  403  403  403  403  400   400", "post /rota/import", "", "");
        row("401  401 403  403  403  403  403  303   303", "post /rota/zone", "",
            "time_zone=Asia/Tokyo");
        row("401  401 403  403  403  403  403  303   303", "post /rota/cancel", "",
            "shift=packing&person=p1");
        row("401  401 403  403  403  403  403  303   303", "post /rota/assign", "",
            "shift=packing&person=p2");
        row("401  401 403  403  403  403  403  303   303", "post /rota/person", "",
            "person=p2&active=no");
        row("401  401 403  403  403  403  403  303   303", "post /rota/shift", "",
            "shift=packing&headcount=2");

        row("401  401 404  403  303  403  403  403   403", "post /start", "",
            "project=toolkit&prompt=Work&worker=member-laptop");
        for page in ["", "/live", "/news", "/handoff", "/files", "/changes", "/console"] {
            row("in in 404 200  200  200  200  404   403", &format!("get /c/{{id}}{page}"), &offered,
                "");
        }
        row("in   in  404  200  200  200  200  404   403", "get /c/{id}/image", &running,
            &format!("image={image}"));
        row("401  401 404  403  303  303  303  404   403", "post /c/{id}/send", &running, "text=Work");
        row("401  401 404  403  403  303  303  404   403", "post /c/{id}/pause", &running, "");
        row("401  401 404  403  403  303  303  404   403", "post /c/{id}/cancel", &running, "");
        row("401  401 404  403  403  409  409  404   403", "post /c/{id}/archive", &stopped, "");
        row("401  401 404  403  403  409  409  404   403", "post /c/{id}/delete", &stopped, "");
        row("401  401 404 403  403  409  409  404   403", "post /archive", "", &format!("conversation={stopped}"));
        row("401  401 404 403  403  303  303  404   403", "post /c/{id}/rename", &stopped, "title=New");
        row("401  401 404 403  200  200  200  404   403", "post /c/{id}/comment", &stopped, "path=a&text=Why");
        row("401  401 404  403  403  303  403  404   403", "post /c/{id}/resume", &stopped, "");
        row("401  401 404  403  403  303  403  404   403", "post /c/{id}/handoff", &stopped,
            "to=member");
        row("401  401 404  403  403  303  403  404   403", "post /c/{id}/withdraw", &offered, "");
        row("401  401 404  403  303  403  403  404   403", "post /c/{id}/accept", &offered, "");
        row("401  401 404  403  303  403  403  404   403", "post /c/{id}/decline", &offered, "");
        row("401  401 404  403  303  403  403  404   403", "post /c/{id}/takeover", &stopped,
            "worker=member-laptop");
        row("401  401 404  403  403  303  403  404   403", "post /c/{id}/approval", &running,
            "approval=asked&approved=yes");
        row("401  401 404  403  403  303  403  404   403", "post /c/{id}/suggestion", &running,
            &format!("seq={suggestion}"));
        // A save that is refused comes back as the editor, with its draft.
        row("401  401 404  200  200  303  200  404   403", "post /c/{id}/files", &stopped,
            &format!("path=new.txt&text=x&base={}", holder.order.base_commit));
        row("401  401 404  403  403  409  403  404   403", "post /c/{id}/console", &stopped,
            "worker=driver-laptop&command=true");
        row("401  401 404  404  404  303  404  404   403", "post /c/{id}/console/stop", &running,
            &format!("run={run}"));

        for page in ["get /workers", "get /account", "get /admin", "get /archive", "get /search"] {
            row("in in 200 200  200  200  200  200   403", page, "", "");
        }
        row("401  401 404  404  303  404  404  404   403", "post /workers/opt", "",
            "worker=member/member-laptop&out=yes");
        row("401  401 404  403  303  403  303  303   403", "post /workers/revoke", "",
            "worker=member-laptop&project=toolkit");
        row("401  401 303  303  303  303  303  303   403", "post /account", "", "opted_in=no");
        row("401  401 404  404  404  303  404  404   403", "post /account/device", "",
            &format!("device={device}"));
        row("401  401 303 303  303  303  303  303   403", "post /account/others", "", "");
        row("401  401 200 200  200  200  200  200   403", "post /account/invite", "", "");
        row("401  401 404 404  303  404  404  404   403", "post /account/worker", "", "worker=member/member-laptop");
        row("401  401 404 404  404  404  404  404   403", "post /account/unlink", "", "issuer=none");
        row("401  401 403 403  403  403  403  303   403", "post /admin/role", "", "name=viewer&admin=yes");
        row("401  401 404  404  404  404  404  404   403", "post /account/sso", "", "");
        row("401  401 403  403  403  403  403  200   403", "post /admin/invite", "", "name=new");
        row("401  401 403  403  403  403  403  303   403", "post /admin/disable", "", "name=viewer");
        row("401  401 404  403  403  403  303  303   403", "post /admin/project", "",
            "project=toolkit&check=false");
        row("401  401 404  403  403  403  303  303   403", "post /admin/member", "",
            "project=toolkit&account=outsider&role=viewer");
    };
    for only_in_a_demo in ["switch", "handoff", "pantry", "clock"] {
        row(
            "401 401 404 404 404 404  404  404   403",
            &format!("post /demo/{only_in_a_demo}"),
            "",
            "name=alex",
        );
    }

    assert!(untried.is_empty(), "these routes have no row: {untried:?}");
    assert!(
        wrong.is_empty(),
        "for {VISITORS}, these differ from their rows:\n{}",
        wrong.join("\n")
    );
    admin.ctl(&["project", "add-member", PROJECT, "alex"]).ok();
    assert_eq!(
        [7, 8].map(|who| visit(
            HTTP.get(format!("{site}/gaps/{handed}"))
                .header("cookie", &visitors[who].cookie)
        )),
        ["200", "404"]
    );
}
