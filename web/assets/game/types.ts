/** Short names for what the games API sends. */

export type {
  DrawGeometry as Geometry,
  DrawPoint as Point,
  GamesBag as Bag,
  GamesChoice as Choice,
  GamesGameView as Game,
  GamesPosition as Position,
  GamesStepView as Step,
  GamesThing as Thing,
  GamesTurnView as Turn,
  ReplayError as Fault,
} from "../lib/api-types";
