//! The link to one tab: a WebSocket on this side, and a thread that may search on the other.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use ferz_locale::message;
use ferz_search::{Signals, THREAD_STACK_BYTES};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};
use tokio::time::timeout;
use ts_rs::TS;

use crate::app::App;
use crate::failure::{Answer, Failure};
use crate::guard::MOST_MESSAGE_BYTES;

/// How long a browser has to answer the closing of its socket.
const CLOSING_TIME: Duration = Duration::from_secs(10);

pub(crate) enum Event<Request> {
    /// Its signals are stopped when the next request comes, or the tab closes.
    Request(Request, Arc<Signals>),
    /// Something on the server has changed.
    Wake,
    Closed,
}

/// The last message, if the server closes a socket for a reason.
#[derive(Serialize, TS)]
pub(crate) struct Farewell {
    closing: ferz_locale::Message,
}

/// The thread's side of a socket.
pub(crate) struct Tab<Request> {
    pub(crate) events: Receiver<Event<Request>>,
    pub(crate) own_events: Sender<Event<Request>>,
    outbox: UnboundedSender<String>,
}

impl<Request> Tab<Request> {
    pub(crate) fn tell(&self, message: &impl Serialize) {
        if let Ok(text) = serde_json::to_string(message) {
            let _ = self.outbox.send(text);
        }
    }

    /// Runs `work`, and says why if it fails or if one of its searches panics.
    fn tell_of_failure(&self, work: impl FnOnce() -> Answer<()>) {
        let crashed = |_| Err(Failure::new(message!("error-crashed")));
        if let Err(failure) = catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(crashed) {
            self.tell(&Farewell { closing: failure.message });
        }
    }

    /// The next request, unless the socket has closed.
    pub(crate) fn request(&self) -> Option<(Request, Arc<Signals>)> {
        match self.events.recv() {
            Ok(Event::Request(request, signals)) => Some((request, signals)),
            _ => None,
        }
    }
}

/// Gives the tab a thread that runs `work`. If that fails, the tab is told why.
pub(crate) fn open<Request: DeserializeOwned + Send + 'static>(
    app: Arc<App>,
    upgrade: WebSocketUpgrade,
    work: impl FnOnce(&App, &Tab<Request>) -> Answer<()> + Send + 'static,
) -> Response {
    let upgrade = upgrade.max_message_size(MOST_MESSAGE_BYTES).max_frame_size(MOST_MESSAGE_BYTES);
    upgrade.on_upgrade(move |mut socket| async move {
        if let Err(failure) = relay(app, &mut socket, work).await
            && let Ok(text) = serde_json::to_string(&Farewell { closing: failure.message })
        {
            let _ = socket.send(Message::text(text)).await;
        }
        let _ = socket.send(Message::Close(None)).await;
        // Hanging up on unread input resets the connection, and the browser may then drop the farewell.
        let _ = timeout(CLOSING_TIME, async { while let Some(Ok(_)) = socket.recv().await {} }).await;
    })
}

async fn relay<Request: DeserializeOwned + Send + 'static>(
    app: Arc<App>,
    socket: &mut WebSocket,
    work: impl FnOnce(&App, &Tab<Request>) -> Answer<()> + Send + 'static,
) -> Answer<()> {
    let permit = app.permit()?;
    let mut closing = app.closing.subscribe();
    let (requests, events) = channel();
    let (outbox, mut messages) = unbounded_channel();
    let tab = Tab { events, own_events: requests.clone(), outbox };
    std::thread::Builder::new().name("tab".into()).stack_size(THREAD_STACK_BYTES).spawn(move || {
        tab.tell_of_failure(|| work(&app, &tab));
        drop(permit);
    })?;

    let mut signals = Arc::new(Signals::new());
    let end = loop {
        tokio::select! {
            received = socket.recv() => match received {
                Some(Ok(Message::Text(text))) => match serde_json::from_str(&text) {
                    Ok(request) => {
                        std::mem::take(&mut signals).stop();
                        let _ = requests.send(Event::Request(request, signals.clone()));
                    }
                    Err(error) => break Err(error.into()),
                },
                Some(Ok(Message::Close(_))) | None => break Ok(()),
                Some(Err(_)) => break Err(Failure::too_large(message!("error-too-much"))),
                Some(Ok(_)) => {}
            },
            message = messages.recv() => {
                let Some(text) = message else { break Ok(()) };
                if socket.send(Message::text(text)).await.is_err() {
                    break Ok(());
                }
            }
            _ = closing.changed() => break Ok(()),
        }
    };
    signals.stop();
    let _ = requests.send(Event::Closed);
    end
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tab_is_told_of_a_panic() {
        let (own_events, events) = channel();
        let (outbox, mut messages) = unbounded_channel();
        Tab::<()> { events, own_events, outbox }.tell_of_failure(|| panic!("on purpose"));
        assert!(messages.try_recv().unwrap().starts_with(r#"{"closing":{"id":"error-crashed"#));
    }
}
