// A page imports its style sheets, and the bundler gathers them into one file.
declare module "*.css";
