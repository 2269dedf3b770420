/// <reference lib="esnext.disposable" />

/** `first` is Ringo's attacker, or South; `second` is the defender, or North. */
export type Side = "first" | "second";

/** The rule that ended a game. */
export type Ending =
    | "citadel-taken" // Ringo: two attackers are safe in the citadel.
    | "siege-broken" // Ringo: fewer than two attackers are left.
    | "no-defenders" // Ringo
    | "no-move" // Ringo and Oware
    | "last-seeds" // Sowing: two seeds or fewer are left in the pits.
    | "majority" // Oware: a store holds 25 seeds or more.
    | "repetition"
    | "quiet-limit" // Ringo and sowing: 100 moves made no progress.
    | "resignation"
    | "timeout"
    | "agreement";

export interface Outcome {
    /** `1-0`, `0-1` or `1/2-1/2` in Ringo, and otherwise the scores, as in `26-22`. */
    result: string;
    /** Undefined in a draw. */
    winner: Side | undefined;
    /** The final seeds. Undefined in Ringo. */
    scores: [south: number, north: number] | undefined;
    ending: Ending;
}

/** A level, one of `nodes`, `depth` and `milliseconds`, or both. All are integers below 2 ** 32. */
export interface SearchOptions {
    /** From 1 to 8. Without it the engine plays at full strength. */
    level?: number | undefined;
    /** Stop after about so many positions. */
    nodes?: number | undefined;
    /** Stop after so many plies, from 1 to 63. */
    depth?: number | undefined;
    /** Stop after so much time. Only this limit makes a search unrepeatable. */
    milliseconds?: number | undefined;
    /** How many of the best moves to report. The default is 1. */
    lines?: number | undefined;
    /** Decides a level's mistakes, so change it from game to game. The default is 0. */
    seed?: number | undefined;
}

export interface Report {
    /** The move to play. */
    move: string;
    /** The best lines, best first. */
    lines: [Line, ...Line[]];
    /** The positions visited. */
    nodes: number;
}

export interface Line {
    /** A move, and the play that is expected to follow it. */
    moves: [string, ...string[]];
    score: Score;
    /** The plies that it was searched to. */
    depth: number;
}

/**
 * A line's worth to the side to move: an estimate in hundredths of a seed or of an attacker, or a
 * forced end after so many moves of both sides. The sowing game has only estimates, of the final margin.
 */
export type Score = { kind: "estimate"; value: number } | { kind: "win" | "loss"; plies: number };

export interface ReadOptions {
    /** Told what was left out or assumed in a game that was read. */
    onWarning?: ((message: string) => void) | undefined;
    /** Told of each game that is refused. Reading then goes on with the next. */
    onRefusal?: ((error: Error) => void) | undefined;
}
