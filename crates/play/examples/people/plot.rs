//! The plot of how well each rating predicts each band.

use crate::BANDS;
use crate::prediction::Losses;

const COLOURS: [&str; BANDS.len()] =
    ["#b2182b", "#e0662f", "#b8930a", "#4d9221", "#129490", "#2166ac", "#6a3d9a", "#222222"];
/// The greatest excess of log loss that is drawn.
const HIGHEST: f64 = 0.08;

/// A curve for each band, of its loss above its least, with a dot at the band's own rating.
pub fn svg(losses: &Losses) -> String {
    let x = |band: usize| 70.0 + 65.0 * band as f64;
    let y = |excess: f64| 310.0 - 270.0 * excess / HIGHEST;
    let text = |x: f64, y: f64, colour: &str, text: &str| {
        format!(r#"<text x="{x}" y="{y:.0}" fill="{colour}">{text}</text>"#)
    };
    let mut parts = vec![
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 660 360" font-family="sans-serif" font-size="13" text-anchor="middle">"#.to_owned(),
        r#"<rect width="660" height="360" fill="white"/><clipPath id="chart"><rect y="40" width="660" height="320"/></clipPath>"#.into(),
        text(330.0, 22.0, "black", "Log loss above each band's least; the dot is the band's own rating"),
        text(300.0, 350.0, "black", "The rating that the model is told"),
        text(600.0, 55.0, "black", "Players rated"),
    ];
    for excess in [0.0, 0.25, 0.5, 0.75, 1.0].map(|share| share * HIGHEST) {
        parts.push(format!(r#"<path d="M60 {:.1}H535" stroke="gainsboro"/>"#, y(excess)));
        parts.push(text(38.0, y(excess) + 4.0, "black", &format!("{excess:.2}")));
    }
    for (band, (losses, colour)) in losses.iter().zip(COLOURS).enumerate() {
        let least = losses.iter().copied().fold(f64::MAX, f64::min);
        let points: Vec<_> = losses
            .iter()
            .enumerate()
            .map(|(told, loss)| format!("{},{:.1}", x(told), y(loss - least)))
            .collect();
        parts.push(format!(r#"<polyline points="{}" fill="none" stroke="{colour}" stroke-width="2" clip-path="url(#chart)"/>"#, points.join(" ")));
        parts.push(format!(
            r#"<circle cx="{}" cy="{:.1}" r="5" fill="{colour}"/>"#,
            x(band),
            y(losses[band] - least)
        ));
        parts.push(text(x(band), 332.0, "black", &(BANDS[band] + 100).to_string()));
        parts.push(text(
            600.0,
            80.0 + 22.0 * band as f64,
            colour,
            &format!("{} to {}", BANDS[band], BANDS[band] + 199),
        ));
    }
    parts.join("\n") + "\n</svg>\n"
}
