local M = {}

--- `nomls` on PATH, or else where `make install` puts it.
---@return string
function M.program()
  local installed = vim.fs.normalize('~/.local/bin/nomls')
  return vim.fn.executable('nomls') == 0 and vim.fn.executable(installed) == 1 and installed or 'nomls'
end

--- List the rewrites of the nominalization at the cursor or selection, flagged or not.
function M.unpack()
  vim.lsp.buf.code_action({ context = { only = { 'refactor.rewrite.unpack' } } })
end

--- List the rewrites of the clause at the cursor or selection, flagged or not.
function M.nominalize()
  vim.lsp.buf.code_action({ context = { only = { 'refactor.rewrite.nominalize' } } })
end

return M
