import typescript from "typescript-eslint";

export default [
  { ignores: ["bindings", "eslint.config.js"] },
  ...typescript.configs.recommendedTypeChecked,
  { languageOptions: { parserOptions: { projectService: true } } },
];
