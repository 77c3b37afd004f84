//! Deductions in each format, for `explain` and `hint`.

use serde_json::{Value as Json, json};

use crate::logic::{Claim, Deduction, Fact, Reasoner};
use crate::prose;

pub fn json(steps: &[Deduction], reasoner: &dyn Reasoner) -> Vec<Json> {
    let fact = |Fact { cell, value }: Fact| match reasoner.has_values() {
        true => json!({ "cell": cell.index(), "value": value.index() }),
        false => json!({ "cell": cell.index() }),
    };
    let step = |step: &Deduction| {
        let facts = |places: bool| -> Vec<Json> {
            let claims = step.claims.iter().filter(|claim| claim.places() == places);
            claims.map(|claim| fact(claim.fact())).collect()
        };
        json!({
            "rule": step.rule.id,
            "text": step.text(),
            "place": facts(true),
            "exclude": facts(false),
        })
    };
    steps.iter().map(step).collect()
}

/// A numbered line for each step.
pub fn text(steps: &[Deduction]) -> String {
    let line = |(step, number): (&Deduction, usize)| {
        format!("{number}. {}: {}\n", prose::capitalised(step.rule.name), step.text())
    };
    steps.iter().zip(1..).map(line).collect()
}

/// `hidden-single r3c2=5; triangle r1c1-3 r2c2-3`, or without values `r3c2=*` and `r1c1=x`.
pub fn line(steps: &[Deduction], reasoner: &dyn Reasoner) -> String {
    let claim = |claim: &Claim| {
        let (name, value) = (reasoner.board().name(claim.cell()), claim.fact().value);
        match (reasoner.has_values(), claim.places()) {
            (true, true) => format!(" {name}={value}"),
            (true, false) => format!(" {name}-{value}"),
            (false, true) => format!(" {name}=*"),
            (false, false) => format!(" {name}=x"),
        }
    };
    let step = |step: &Deduction| {
        format!("{}{}", step.rule.id, step.claims.iter().map(claim).collect::<String>())
    };
    match steps {
        [] => "none".into(),
        _ => steps.iter().map(step).collect::<Vec<_>>().join("; "),
    }
}
