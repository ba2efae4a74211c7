import { Component, type ReactNode } from "react";
import { toError } from "../stores/engine";

interface Props {
  /** When this changes, the error is cleared and the children render again. */
  resetKey: unknown;
  fallback: (error: Error) => ReactNode;
  children: ReactNode;
}

interface State {
  resetKey?: unknown;
  error?: Error;
}

export class ErrorBoundary extends Component<Props, State> {
  override state: State = {};

  static getDerivedStateFromError = (error: unknown) => ({ error: toError(error) });

  static getDerivedStateFromProps = ({ resetKey }: Props, state: State) =>
    resetKey === state.resetKey ? null : { resetKey, error: undefined };

  override render() {
    return this.state.error ? this.props.fallback(this.state.error) : this.props.children;
  }
}
