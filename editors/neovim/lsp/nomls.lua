---@type vim.lsp.Config
return {
  cmd = { require('nomls').program(), 'serve' },
  -- Neovim calls a chapter without a preamble `plaintex`.
  filetypes = { 'tex', 'plaintex', 'rnoweb', 'markdown', 'pandoc', 'quarto', 'rmd', 'org', 'rst', 'typst', 'text' },
  root_markers = { 'nomls.toml', '.git' },
  -- One server takes every folder, since each would load its own copy of the models.
  reuse_client = function(client, config)
    return client.name == config.name and not client:is_stopped()
  end,
  settings = { nomls = vim.empty_dict() },
}
