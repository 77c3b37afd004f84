//! A scene's boards put together, in whichever way makes the most of the room.

use super::board;
use super::figure::{Figure, Point, point};
use crate::play::Scene;

/// Between boards, in cells.
const GAP: f32 = 0.7;

#[derive(Clone, Copy)]
enum Flow {
    Across,
    Down,
}

/// The first board, with any others in a strip beside it or below it.
pub fn figure(scene: &Scene, room: Point) -> Figure {
    let mut boards: Vec<Figure> = scene.boards.iter().map(board::figure).collect();
    if boards.len() < 2 {
        return boards.pop().unwrap_or_default();
    }
    let others = boards.split_off(1);
    let arranged = |flow: Flow, strip: Flow| {
        joined(boards.iter().cloned().chain([joined(others.clone(), strip)]).collect(), flow)
    };
    let (wide, tall) = (arranged(Flow::Across, Flow::Down), arranged(Flow::Down, Flow::Across));
    if wide.scale_within(room) > tall.scale_within(room) { wide } else { tall }
}

/// The figures one after another, with their middles in line.
fn joined(figures: Vec<Figure>, flow: Flow) -> Figure {
    let (mut all, mut done) = (Figure::default(), 0.0);
    for figure in figures {
        let Point { x: width, y: height } = figure.size;
        let (at, length) = match flow {
            Flow::Across => (point(done, -height / 2.0), width),
            Flow::Down => (point(-width / 2.0, done), height),
        };
        all.place(figure, 1.0, at);
        done += length + GAP;
    }
    all.cropped()
}
