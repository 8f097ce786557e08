//! The course of each value, as a picture.

use plotters::prelude::*;

use super::spsa::Spsa;

const PANEL: (u32, u32) = (400, 220);
const MOST_COLUMNS: usize = 3;
const LINE: RGBColor = RGBColor(0x1B, 0x6A, 0xC9);

/// A panel for each parameter, with its start as a grey line.
pub(super) fn svg(spsa: &Spsa) -> Result<String, DrawingAreaErrorKind<std::io::Error>> {
    let columns = spsa.parameters.len().min(MOST_COLUMNS);
    let rows = spsa.parameters.len().div_ceil(columns);
    let games = 2.0 * spsa.pairs as f64;
    let mut svg = String::new();
    {
        let size = (PANEL.0 * columns as u32, PANEL.1 * rows as u32);
        let area = SVGBackend::with_string(&mut svg, size).into_drawing_area();
        area.fill(&WHITE)?;
        let panels = area.split_evenly((rows, columns));
        for (index, (parameter, panel)) in spsa.parameters.iter().zip(panels).enumerate() {
            let course = || spsa.history.iter().map(|(games, values)| (*games as f64, values[index]));
            // At least a step each way, so that mere noise looks small.
            let lowest = course().map(|point| point.1).fold(parameter.start - parameter.step, f64::min);
            let highest = course().map(|point| point.1).fold(parameter.start + parameter.step, f64::max);
            let mut chart = ChartBuilder::on(&panel)
                .caption(ferz_formats::printable(&parameter.name), ("sans-serif", 18))
                .margin(10)
                .margin_right(24)
                .x_label_area_size(36)
                .y_label_area_size(52)
                .build_cartesian_2d(0.0..games, lowest..highest)?;
            let mut mesh = chart.configure_mesh();
            mesh.max_light_lines(0)
                .x_labels(5)
                .y_labels(5)
                .label_style(("sans-serif", 14))
                .x_label_formatter(&|games| games.to_string())
                .x_desc("games")
                .draw()?;
            chart
                .draw_series(LineSeries::new([0.0, games].map(|at| (at, parameter.start)), BLACK.mix(0.5)))?;
            chart.draw_series(LineSeries::new(course(), LINE.stroke_width(2)))?;
        }
        area.present()?;
    }
    Ok(svg)
}
