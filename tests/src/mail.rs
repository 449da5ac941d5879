//! An SMTP server on loopback.
//!
//! It refuses an address that has `refused` in it, puts off one with `greylisted` once, and for one
//! with `dropped` takes the whole message and then hangs up.

use std::sync::{Arc, Mutex};

use rustls::{ServerConfig, pki_types::PrivatePkcs8KeyDer};
use tokio::io::{AsyncBufReadExt, AsyncRead, AsyncWrite, AsyncWriteExt, BufReader};
use tokio_rustls::TlsAcceptor;

use crate::{
    runtime::{Server, listen},
    wait::until,
};

#[derive(Clone, Debug)]
pub struct Mail {
    pub to: String,
    pub subject: String,
    pub body: String,
}

pub struct MailServer {
    pub url: String,
    state: Arc<Mutex<State>>,
    _server: Server,
}

#[derive(Default)]
struct State {
    inbox: Vec<Mail>,
    put_off: Vec<String>,
}

impl MailServer {
    pub fn start() -> Self {
        Self::serve(None)
    }

    /// One that speaks TLS from the first byte, with the certificate that it has for `host`.
    pub fn encrypted(host: &str) -> (Self, String) {
        let issued = rcgen::generate_simple_self_signed([host.to_owned()]).unwrap();
        let key = PrivatePkcs8KeyDer::from(issued.signing_key.serialize_der());
        let config = ServerConfig::builder_with_provider(relay_client::dial::crypto_provider())
            .with_safe_default_protocol_versions()
            .unwrap()
            .with_no_client_auth()
            .with_single_cert(vec![issued.cert.der().clone()], key.into())
            .unwrap();
        (
            Self::serve(Some(Arc::new(config).into())),
            issued.cert.pem(),
        )
    }

    fn serve(tls: Option<TlsAcceptor>) -> Self {
        let (listener, address) = listen();
        let state = Arc::<Mutex<State>>::default();
        let shared = state.clone();
        let server = Server::spawn(async move {
            while let Ok((socket, _)) = listener.accept().await {
                let (tls, state) = (tls.clone(), shared.clone());
                tokio::spawn(async move {
                    socket.set_nodelay(true).ok()?;
                    match tls {
                        Some(tls) => converse(tls.accept(socket).await.ok()?, state).await,
                        None => converse(socket, state).await,
                    }
                });
            }
        });
        Self {
            url: format!("smtp://{address}"),
            state,
            _server: server,
        }
    }

    pub fn inbox(&self) -> Vec<Mail> {
        self.state.lock().unwrap().inbox.clone()
    }

    /// The newest such mail, once there is one.
    #[track_caller]
    pub fn wait_for(&self, to: &str, subject: &str) -> Mail {
        let find = || {
            self.inbox()
                .into_iter()
                .rfind(|mail| mail.to.starts_with(to) && mail.subject.contains(subject))
        };
        until(&format!("a mail to {to} about {subject:?}"), || {
            find().is_some()
        });
        find().unwrap()
    }
}

pub fn links_in(body: &str) -> Vec<String> {
    body.split_whitespace()
        .filter(|word| word.starts_with("http"))
        .map(str::to_owned)
        .collect()
}

async fn converse(socket: impl AsyncRead + AsyncWrite, state: Arc<Mutex<State>>) -> Option<()> {
    let (reader, mut writer) = tokio::io::split(socket);
    let mut lines = BufReader::new(reader).lines();
    let mut to = String::new();
    let mut answer = "220 ready";
    loop {
        writer
            .write_all(format!("{answer}\r\n").as_bytes())
            .await
            .ok()?;
        let line = lines.next_line().await.ok()??;
        answer = "250 ok";
        if let Some(address) = line.strip_prefix("RCPT TO:") {
            let mut state = state.lock().unwrap();
            to = address.trim_matches(['<', '>']).to_owned();
            if to.contains("refused") {
                answer = "550 no such mailbox";
            } else if to.contains("greylisted") && !state.put_off.contains(&to) {
                state.put_off.push(to.clone());
                answer = "451 try later";
            }
        } else if line == "DATA" {
            writer.write_all(b"354 go on\r\n").await.ok()?;
            let mut raw = String::new();
            while let Some(line) = lines.next_line().await.ok()?.filter(|line| line != ".") {
                raw += &format!("{}\r\n", line.strip_prefix('.').unwrap_or(&line));
            }
            let parsed = mail_parser::MessageParser::default().parse(&raw)?;
            state.lock().unwrap().inbox.push(Mail {
                to: to.clone(),
                subject: parsed.subject()?.into(),
                body: parsed.body_text(0)?.into(),
            });
            if to.contains("dropped") {
                return None;
            }
        }
    }
}
