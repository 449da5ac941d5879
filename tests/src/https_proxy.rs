//! nginx, which ends TLS in front of the pages with its usual settings for a proxy.

use std::{
    net::{TcpListener, TcpStream},
    process::Command,
};

use tempfile::TempDir;

use crate::{
    files::{scratch, write},
    process::Daemon,
    programs::require_program,
    wait::until,
};

pub struct HttpsProxy {
    pub url: String,
    address: String,
    /// Keeps the port until nginx takes it.
    placeholder: Option<TcpListener>,
    nginx: Option<Daemon>,
    folder: TempDir,
}

impl HttpsProxy {
    /// The coordinator needs its address before it has anything to lead to.
    pub fn unstarted() -> Self {
        let placeholder = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = placeholder.local_addr().unwrap().to_string();
        Self {
            url: format!("https://{address}"),
            address,
            placeholder: Some(placeholder),
            nginx: None,
            folder: scratch(),
        }
    }

    pub fn lead_to(&mut self, pages: &str) {
        let folder = self.folder.path();
        let issued = rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()]).unwrap();
        write(folder.join("chain.pem"), &issued.cert.pem());
        write(folder.join("key.pem"), &issued.signing_key.serialize_pem());
        let temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
            .map(|kind| format!("{kind}_temp_path {kind};"));
        let settings = [
            "daemon off; master_process off; pid nginx.pid; events {}",
            "http { access_log off;",
            &temporary.concat(),
            &format!("server {{ listen {} ssl;", self.address),
            "ssl_certificate chain.pem; ssl_certificate_key key.pem;",
            &format!("location / {{ proxy_pass http://{pages}; }} }} }}"),
        ];
        write(folder.join("nginx.conf"), &settings.join("\n"));

        let mut command = Command::new(require_program(&["nginx", "/usr/sbin/nginx"], "browser"));
        command
            .args(["-e", "stderr", "-c", "nginx.conf", "-p"])
            .arg(folder);
        self.placeholder = None;
        self.nginx = Some(Daemon::start(&mut command, folder.join("nginx.log")));
        until("nginx", || TcpStream::connect(&self.address).is_ok());
    }
}
