//! Asks another MCP server for its tools.

use std::collections::HashMap;
use std::time::Duration;

use reqwest::header::{HeaderName, HeaderValue};
use rmcp::model::ProtocolVersion;
use rmcp::service::{ClientLifecycleMode, ClientServiceExt};
use rmcp::transport::StreamableHttpClientTransport;
use rmcp::transport::streamable_http_client::StreamableHttpClientTransportConfig;
use serde_json::Value;

use crate::base::error::{Context, Result};
use crate::base::http;

const PATIENCE: Duration = Duration::from_mins(1);
/// The lists worth measuring are the large ones: Microsoft Graph's is hundreds of megabytes.
const MAX_LIST_BYTES: usize = 1 << 30;

/// Every tool of the server at `url`, as `tools/list` gives it. Not for use inside async code.
pub fn list_tools(url: &str, headers: HashMap<HeaderName, HeaderValue>) -> Result<Vec<Value>> {
    let listed = http::block_on(async { tokio::time::timeout(PATIENCE, list(url, headers)).await? });
    listed.context(|| "cannot list the server's tools".into())
}

async fn list(url: &str, headers: HashMap<HeaderName, HeaderValue>) -> Result<Vec<Value>, Box<dyn std::error::Error>> {
    let config = StreamableHttpClientTransportConfig::with_uri(url)
        .custom_headers(headers)
        .max_json_response_size(MAX_LIST_BYTES)
        .max_sse_event_size(MAX_LIST_BYTES);
    // The headers may be credentials, which a redirect would carry elsewhere.
    let client = http::client().redirect(reqwest::redirect::Policy::none()).build()?;
    let lifecycle =
        ClientLifecycleMode::Auto { preferred_versions: vec![ProtocolVersion::V_2026_07_28], legacy_version: None };
    let server = ().serve_with_lifecycle(StreamableHttpClientTransport::with_client(client, config), lifecycle).await?;
    let tools = server.list_all_tools().await?;
    server.cancel().await?;
    Ok(tools.iter().map(serde_json::to_value).collect::<Result<_, _>>()?)
}
