/** What a model learned about itself on held-out works. */
export interface Calibration {
  /** False if the probabilities are only the normalised scores. */
  calibrated: boolean;
}
