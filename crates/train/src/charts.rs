//! Pictures of a run: its losses or its ratings.

use std::ops::Range;

use plotters::prelude::*;
use textplots::{
    AxisBuilder, LabelBuilder, LabelFormat, LineStyle, Plot, Shape, TickDisplay, TickDisplayBuilder,
};

use crate::{Generation, Status};

/// In dots, of which a character has two by four.
const TEXT_SIZE: (u32, u32) = (128, 48);
const RATING_STEP: f32 = 200.0;

type Points = Vec<(f32, f32)>;

/// The losses against samples, on a logarithmic scale, for a terminal.
pub fn losses_as_text(rounds: &[Status]) -> Option<String> {
    let curve = |loss: fn(&Status) -> f64| -> Points {
        let points = rounds.iter().map(|round| (round.samples as f32, loss(round).ln() as f32));
        points.filter(|point| point.1.is_finite()).collect()
    };
    let (held_out, training) = (curve(|round| round.held_out_loss), curve(|round| round.training_loss));
    let heights = || held_out.iter().chain(&training).map(|point| point.1);
    let (lowest, highest) = (heights().reduce(f32::min)?, heights().reduce(f32::max)?);
    let shapes = [Shape::Lines(&held_out), Shape::Points(&held_out), Shape::Points(&training)];
    let plot = text(&shapes, rounds.last()?.samples as f32, lowest - 0.01..highest + 0.01, |height| {
        format!("{:.5}", height.exp())
    });
    Some(plot + "The loss by samples: held out as a line, and in training as dots")
}

/// The ratings of a run from zero against its time, for a terminal.
pub fn ratings_as_text(generations: &[Generation]) -> Option<String> {
    let (points, minutes, ratings) = ratings(generations)?;
    let plot = text(&[Shape::Lines(&points), Shape::Points(&points)], minutes, ratings, |rating| {
        format!("{rating:.0}")
    });
    Some(plot + "The rating by minutes")
}

pub(crate) fn ratings_as_svg(generations: &[Generation]) -> Option<String> {
    const LINE: RGBColor = RGBColor(0x1B, 0x6A, 0xC9);
    let (points, minutes, ratings) = ratings(generations)?;
    let mut svg = String::new();
    {
        let area = SVGBackend::with_string(&mut svg, (640, 360)).into_drawing_area();
        area.fill(&WHITE).ok()?;
        let mut chart = ChartBuilder::on(&area)
            .caption("Rating on the ladder of Ferz's levels", ("sans-serif", 18))
            .margin(16)
            .set_left_and_bottom_label_area_size(44)
            .build_cartesian_2d(0.0..minutes, ratings)
            .ok()?;
        let mut mesh = chart.configure_mesh();
        mesh.max_light_lines(0).label_style(("sans-serif", 15)).x_desc("minutes from random weights");
        mesh.y_label_formatter(&|rating| format!("{rating:.0}")).draw().ok()?;
        chart.draw_series(LineSeries::new(points, LINE.filled().stroke_width(2)).point_size(3)).ok()?;
        area.present().ok()?;
    }
    Some(svg)
}

/// The rated generations as minutes and ratings, the most minutes, and the range of the ratings.
fn ratings(generations: &[Generation]) -> Option<(Points, f32, Range<f32>)> {
    let point = |row: &Generation| {
        Some((row.seconds as f32 / 60.0, row.ladder?.rating().clamp(-2000.0, 5000.0) as f32))
    };
    let points: Points = generations.iter().filter_map(point).collect();
    let steps = || points.iter().map(|point| (point.1 / RATING_STEP).floor());
    let range = steps().reduce(f32::min)? * RATING_STEP..(steps().reduce(f32::max)? + 1.0) * RATING_STEP;
    let minutes = points.last()?.0.ceil().max(1.0);
    Some((points, minutes, range))
}

fn text(shapes: &[Shape], last: f32, heights: Range<f32>, label: fn(f32) -> String) -> String {
    let mut chart = textplots::Chart::new_with_y_range(
        TEXT_SIZE.0,
        TEXT_SIZE.1,
        0.0,
        last.max(1.0),
        heights.start,
        heights.end,
    );
    let chart = shapes.iter().fold(&mut chart, |chart, shape| chart.lineplot(shape));
    let chart = chart
        .x_axis_style(LineStyle::None)
        .x_label_format(LabelFormat::Custom(Box::new(|across| format!("{across:.0}"))))
        .y_label_format(LabelFormat::Custom(Box::new(label)))
        .y_tick_display(TickDisplay::Sparse);
    chart.axis();
    chart.figures();
    chart.to_string()
}
