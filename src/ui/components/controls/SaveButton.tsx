import { Download } from "lucide-react";
import { Button, type ButtonProps } from "./Button";

/** A button that saves a file. It ignores the second click of a double click. */
export const SaveButton = ({ onClick, children, ...rest }: ButtonProps) => (
  <Button {...rest} onClick={(event) => event.detail > 1 || onClick?.(event)}>
    <Download /> {children}
  </Button>
);
