"""Quick fixes on hints, rewrites of any phrase or clause on request, glosses, and ways to silence a hint."""

from collections.abc import Iterator, Sequence

from lsprotocol import types

from nomcore import markup
from nomcore.document import Span
from nomcore.findings import Lead, rewrite
from nomls.lsp.capabilities import capability
from nomls.lsp.features.commands import ACCEPT_TERM, TURN_OFF_RULE, edit_command
from nomls.lsp.inquiry import Inquiry
from nomls.lsp.phrase import Phrase
from nomls.lsp.server import Server
from nomls.lsp.snapshot import Snapshot

QUICK_FIX = "quickfix"
REWRITE = {"unpack": "refactor.rewrite.unpack", "nominalize": "refactor.rewrite.nominalize"}
GLOSS = "refactor.rewrite.gloss"
_MOST_GLOSSES = 2


def register(server: Server) -> None:
    options = types.CodeActionOptions(code_action_kinds=[QUICK_FIX, *REWRITE.values(), GLOSS])
    server.feature(types.TEXT_DOCUMENT_CODE_ACTION, options)(code_actions)


async def code_actions(ls: Server, params: types.CodeActionParams) -> Sequence[types.CodeAction | types.Command]:
    document = ls.documents.get(params.text_document.uri)
    if not document:
        return []
    menu = _Menu(ls, document.snapshot, params.context.only)
    span = document.snapshot.positions.span(params.range)
    if params.context.trigger_kind == types.CodeActionTriggerKind.Automatic:
        # Sent at every cursor move, so it gets what is already known, and starts nothing.
        actions = menu.actions(document.hints.at(span) if document.hints else [])
    else:
        inquiry = Inquiry(ls.services, document, span, menu.serves)
        actions = menu.actions(await inquiry.phrases())
        if not actions and not inquiry.complete:
            ls.services.status.tell("The models are not ready yet. Ask again in a moment.")
    if capability(ls, "text_document.code_action.code_action_literal_support"):
        return actions
    return [action.command for action in actions if action.command]


class _Menu:
    def __init__(self, server: Server, snapshot: Snapshot, only: Sequence[str] | None) -> None:
        self._server = server
        self._snapshot = snapshot
        self._only = [getattr(kind, "value", kind) for kind in only or ()]

    def serves(self, lead: Lead) -> bool:
        direction = lead.site.direction
        kinds = [REWRITE[direction], *[GLOSS] * (direction == "unpack"), *[QUICK_FIX] * bool(lead.rule)]
        return any(map(self._allows, kinds))

    def actions(self, phrases: Sequence[Phrase]) -> list[types.CodeAction]:
        """Every rewrite comes before the first gloss, and every gloss before the first way to silence a hint."""
        offered = [phrase for phrase in phrases if phrase.finding or not phrase.lead.rule]
        parts = (self._rewrites, self._glosses, self._controls)
        actions = (action for part in parts for phrase in offered for action in part(phrase))
        unique: dict[str, types.CodeAction] = {}
        for action in actions:
            if self._allows(action.kind or ""):
                unique.setdefault(action.title, action)
        return list(unique.values())

    def _rewrites(self, phrase: Phrase) -> Iterator[types.CodeAction]:
        fixes = phrase.lead.rule and self._allows(QUICK_FIX)
        for i, found in enumerate(phrase.finding.rewrites if phrase.finding else ()):
            command = edit_command(found.title, self._snapshot, found.edits)
            if fixes:
                yield self._quick_fix(phrase, command, preferred=i == 0)
            else:
                yield types.CodeAction(found.title, REWRITE[phrase.lead.site.direction], command=command)

    def _glosses(self, phrase: Phrase) -> Iterator[types.CodeAction]:
        glosses = [suggestion.gloss for suggestion in phrase.answer.suggestions if suggestion.gloss]
        for gloss in glosses[:_MOST_GLOSSES]:
            if found := rewrite(phrase.source, phrase.lead, gloss):
                title = f"Add a gloss: {found.title}"
                yield types.CodeAction(title, GLOSS, command=edit_command(title, self._snapshot, found.edits))

    def _controls(self, phrase: Phrase) -> Iterator[types.CodeAction]:
        lead, snapshot = phrase.lead, self._snapshot
        if not lead.rule:
            return
        can_save = self._server.services.configuration.folder(snapshot)
        if can_save and lead.term:
            title = f"Accept “{lead.term}” as a term"
            yield self._quick_fix(phrase, types.Command(title, ACCEPT_TERM, arguments=[snapshot.uri, lead.term]))
        sentence = Span(lead.offset, lead.offset + len(lead.site.sentence.text))
        if edit := markup.ignore_edit(snapshot.text, snapshot.format, lead.prose, sentence):
            yield self._quick_fix(phrase, edit_command("Ignore this sentence", snapshot, [edit]))
        if can_save:
            title = f"Turn off the rule {lead.rule}"
            yield self._quick_fix(phrase, types.Command(title, TURN_OFF_RULE, arguments=[snapshot.uri, lead.rule]))

    def _quick_fix(self, phrase: Phrase, command: types.Command, preferred: bool = False) -> types.CodeAction:
        diagnostic = self._server.services.publisher.diagnostic(self._snapshot, phrase)
        return types.CodeAction(command.title, QUICK_FIX, [diagnostic], preferred or None, command=command)

    def _allows(self, kind: str) -> bool:
        return not self._only or any(not only or f"{kind}.".startswith(f"{only}.") for only in self._only)
