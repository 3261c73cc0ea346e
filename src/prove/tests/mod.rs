mod fairness;
mod outside;
mod top_down;
mod traps;
mod verdicts;
