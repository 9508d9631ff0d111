-- Edits chapter.tex as a writer would, and writes what it saw to seen.json.
local seen = {}

local function wait(what, condition, milliseconds)
  assert(vim.wait(milliseconds or 120000, condition, 50), 'timed out waiting for ' .. what)
end

local function text()
  return table.concat(vim.api.nvim_buf_get_lines(0, 0, -1, true), '\n') .. '\n'
end

local function hint()
  return vim.diagnostic.get(0, { lnum = 2 })[1]
end

-- Ask until the models have loaded. Returns the function that picks the first rewrite.
local function list(word, ask)
  local pick
  vim.ui.select = function(items, _, on_choice)
    pick = function()
      on_choice(items[1], 1)
    end
  end
  vim.fn.search(word, 'cw')
  for _ = 1, 40 do
    ask()
    if vim.wait(3000, function() return pick ~= nil end, 50) then
      return pick
    end
  end
  error('no rewrite was offered for ' .. word)
end

local function rewrite_and_undo(direction, word, ask)
  local before = text()
  list(word, ask)()
  wait('the rewrite', function() return text() ~= before end)
  seen[direction] = text()
  vim.cmd('normal! u')
  seen[direction .. ' undone'] = text()
end

local function main()
  vim.cmd.edit('chapter.tex')
  seen.filetype = vim.bo.filetype
  wait('the hint', hint)
  seen.underlined = vim.api.nvim_buf_get_text(0, 2, hint().col, hint().end_lnum, hint().end_col, {})[1]

  -- Before any other edit: Neovim itself applies a stale edit to a buffer of version 0.
  local told = false
  vim.lsp.handlers['window/showMessage'] = function(_, shown)
    told = told or shown.message:find('changed') ~= nil
  end
  local pick = list('evaluation', require('nomls').unpack)
  vim.cmd('normal! 0i' .. vim.env.TYPED)
  pick()
  wait('the refusal', function() return told end)
  seen['after stale choice'] = text()
  vim.cmd('normal! u')

  rewrite_and_undo('nominalize', 'collapsed', require('nomls').nominalize)
  wait('the hint', hint)
  rewrite_and_undo('unpack', 'evaluation', vim.lsp.buf.code_action)

  vim.cmd.edit('elsewhere/notes.typ')
  wait('the hint in another folder', function() return #vim.diagnostic.get(0) > 0 end)
  seen.servers = #vim.lsp.get_clients()

  vim.cmd('checkhealth nomls')
  seen.health = text()
  vim.cmd('help nomls-settings')
  seen.help = vim.fn.expand('%:t')
  vim.fn.writefile({ vim.json.encode(seen) }, 'seen.json')
end

local ok, failure = xpcall(main, debug.traceback)
io.stderr:write(failure or '')
vim.cmd(ok and 'qall!' or 'cquit')
