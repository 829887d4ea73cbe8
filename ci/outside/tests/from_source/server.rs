//! A web server on loopback, which also passes for a proxy.

use std::{
    io::{BufRead, BufReader, Write},
    net::TcpListener,
    sync::mpsc::{Receiver, channel},
    thread,
};

pub(crate) struct Server {
    pub(crate) address: String,
    requests: Receiver<String>,
}

pub(crate) fn answer(status: &str, body: &[u8]) -> Vec<u8> {
    [format!("HTTP/1.1 {status}\r\nContent-Length: {}\r\n\r\n", body.len()).as_bytes(), body]
        .concat()
}

impl Server {
    /// It gives these answers, one to a connection.
    pub(crate) fn new(answers: Vec<Vec<u8>>) -> Self {
        let (listener, (sender, requests)) = (TcpListener::bind("127.0.0.1:0").unwrap(), channel());
        let address = listener.local_addr().unwrap().to_string();
        thread::spawn(move || {
            for (answer, stream) in answers.iter().zip(listener.incoming().flatten()) {
                let mut lines = BufReader::new(&stream).lines().map_while(Result::ok);
                while let Some(first) = lines.next() {
                    lines.find(String::is_empty);
                    sender.send(first.clone()).unwrap();
                    let is_tunnel = first.starts_with("CONNECT");
                    let reply = if is_tunnel { b"HTTP/1.1 200 OK\r\n\r\n" } else { &answer[..] };
                    (&stream).write_all(reply).unwrap();
                    if !is_tunnel {
                        break;
                    }
                }
            }
        });
        Self { address, requests }
    }

    pub(crate) fn url(&self) -> String {
        format!("http://name:secret@{}/source.tar.gz", self.address)
    }

    /// The first line of each request since the last call.
    pub(crate) fn requests(&self) -> Vec<String> {
        self.requests.try_iter().collect()
    }
}
