mod fairness;
mod outside;
mod traps;
mod verdicts;
