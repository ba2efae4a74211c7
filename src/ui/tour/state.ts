import { create } from "zustand";

export const useTour = create<{ step?: number }>(() => ({}));

/** An undefined `step` ends the tour. */
export const goToStep = (step: number | undefined) => useTour.setState({ step });
