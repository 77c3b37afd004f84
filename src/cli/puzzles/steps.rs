//! Deductions in the formats `text` and `line`, for `explain` and `hint`.

use hexwise_core::prose;

use crate::{Fact, Step};

/// Returns a numbered line for each step.
pub fn text(steps: &[Step]) -> String {
    let line = |(step, number): (&Step, usize)| {
        let way = step.steps_to_placement.map(|count| prose::count_in_words(count, "step"));
        let way = way.map(|steps| format!(" ({steps} to a placement)")).unwrap_or_default();
        format!("{number}. {}: {}{way}\n", prose::capitalised(step.technique.name), step.text)
    };
    steps.iter().zip(1..).map(line).collect()
}

/// Returns `hidden-single r3c2=5; triangle r1c1-3 r2c2-3`, or without values `r3c2=*` and `r1c1=x`.
pub fn line(steps: &[Step]) -> String {
    let written = |facts: &[Fact], sign: char, mark: char| -> String {
        let fact = |fact: &Fact| match fact.value {
            Some(value) => format!(" {}{sign}{value:X}", fact.cell),
            None => format!(" {}={mark}", fact.cell),
        };
        facts.iter().map(fact).collect()
    };
    let step = |Step { technique, place, exclude, .. }: &Step| {
        format!("{}{}{}", technique.id, written(place, '=', '*'), written(exclude, '-', 'x'))
    };
    match steps {
        [] => "none".into(),
        _ => steps.iter().map(step).collect::<Vec<_>>().join("; "),
    }
}
