// Importing the package itself on demand would bring all of it, and not just this.
export { encode } from "uqr";
