"""Each algorithm's update (Sutton & Barto, chapters 5, 6 and 8). They differ in how they value the future.

A terminated episode has no future. One that is only cut off by the step cap does, so it bootstraps.
"""

import math
from typing import NamedTuple

from engine.jit import inlined
from engine.learning import chance
from engine.learning.agent import NOTHING, Agent, Table, choose_pair, decayed, greedy_pair

Q_LEARNING, SARSA, EXPECTED_SARSA, DOUBLE_Q_LEARNING, DYNA_Q, MONTE_CARLO, TD0 = range(7)

ENDED, UNTRIED = -1, -2  # in place of a next state in Dyna's model


class Move(NamedTuple):
    state: int
    pair: int
    earned: float
    next_state: int
    terminated: bool
    last: bool  # of its episode: terminated, or cut off


@inlined
def nudge(agent: Agent, table: Table, entry: int, reward: float, future: float, noted: bool) -> None:
    """estimate ← estimate + α [reward + γ future − estimate]. A `noted` update is kept for the inspector."""
    now, old = agent.now, table.estimates[entry]
    alpha = decayed(agent.alpha, agent.alpha_halves_after, table.updates[entry])
    table.estimates[entry] = new = old + alpha * (reward + agent.gamma * future - old)
    table.updates[entry] += 1
    now["updates"] += 1
    if not math.isfinite(new):
        now["overflowed"] = 1
    if noted:
        now["old"], now["future"], now["alpha"], now["new"] = old, future, alpha, new


@inlined
def best_q(agent: Agent, state: int) -> float:
    """max over a of Q(s, a)."""
    best = -math.inf
    for pair in range(agent.first_pair[state], agent.first_pair[state + 1]):
        q = agent.table.estimates[pair]
        best = q if q > best else best
    return best


@inlined
def expected_q(agent: Agent, state: int) -> float:
    """Σ π(a | s) Q(s, a) for the ε-greedy π."""
    first, stop, epsilon = agent.first_pair[state], agent.first_pair[state + 1], agent.now["epsilon"]
    total = 0.0
    for pair in range(first, stop):
        total += agent.table.estimates[pair]
    return (1 - epsilon) * best_q(agent, state) + epsilon * total / (stop - first)  # type: ignore[no-any-return]


@inlined
def q_learning(agent: Agent, move: Move) -> None:
    future = 0.0 if move.terminated else best_q(agent, move.next_state)
    nudge(agent, agent.table, move.pair, move.earned, future, True)


@inlined
def sarsa(agent: Agent, move: Move) -> None:
    future = 0.0
    if not move.terminated:
        next_pair = choose_pair(agent, move.next_state)
        agent.now["pair"] = agent.now["last_next_pair"] = next_pair  # and that is what it does next
        future = agent.table.estimates[next_pair]
    nudge(agent, agent.table, move.pair, move.earned, future, True)


@inlined
def expected_sarsa(agent: Agent, move: Move) -> None:
    future = 0.0 if move.terminated else expected_q(agent, move.next_state)
    nudge(agent, agent.table, move.pair, move.earned, future, True)


@inlined
def double_q_learning(agent: Agent, move: Move) -> None:
    """A coin picks the table that learns. It names the best next action, and the other says its worth."""
    agent.now["last_table"] = coin = chance.below(agent.dice, 2)
    learner, judge = (agent.twin, agent.table) if coin else (agent.table, agent.twin)
    future = 0.0
    if not move.terminated:
        next_pair = greedy_pair(agent, learner.estimates, learner.estimates, move.next_state)
        agent.now["last_next_pair"] = next_pair
        future = judge.estimates[next_pair]
    nudge(agent, learner, move.pair, move.earned, future, True)


@inlined
def dyna_q(agent: Agent, move: Move) -> None:
    """Q-learning on the real move, then on moves replayed from a model: each pair's latest outcome."""
    q_learning(agent, move)

    if agent.model_next_states[move.pair] == UNTRIED:
        agent.remembered[agent.now["remembered"]] = move.pair
        agent.now["remembered"] += 1
    agent.model_rewards[move.pair] = move.earned
    agent.model_next_states[move.pair] = ENDED if move.terminated else move.next_state

    for _ in range(agent.planning_steps):
        pair = agent.remembered[chance.below(agent.dice, agent.now["remembered"])]
        next_state = agent.model_next_states[pair]
        future = 0.0 if next_state == ENDED else best_q(agent, next_state)
        nudge(agent, agent.table, pair, agent.model_rewards[pair], future, False)


@inlined
def monte_carlo(agent: Agent, move: Move) -> None:
    """Wait for the episode's end, then move each pair towards the return that followed its first visit."""
    length = agent.now["length"]
    if agent.first_visits[move.pair] == NOTHING:
        agent.first_visits[move.pair] = length - 1
    if not move.last:
        return
    future = 0.0 if move.terminated else expected_q(agent, move.next_state)
    for time in range(length - 1, -1, -1):
        pair, reward = agent.episode_pairs[time], agent.episode_rewards[time]
        if pair != NOTHING and agent.first_visits[pair] == time:  # an edit may have removed the pair
            nudge(agent, agent.table, pair, reward, future, True)
            agent.first_visits[pair] = NOTHING
        future = reward + agent.gamma * future


@inlined
def td0(agent: Agent, move: Move) -> None:
    future = 0.0 if move.terminated else agent.table.estimates[move.next_state]
    nudge(agent, agent.table, move.state, move.earned, future, True)


@inlined
def learn_from(agent: Agent, move: Move) -> None:
    """One branch each, so that a single compiled loop serves them all."""
    if agent.rule == Q_LEARNING:
        q_learning(agent, move)
    elif agent.rule == SARSA:
        sarsa(agent, move)
    elif agent.rule == EXPECTED_SARSA:
        expected_sarsa(agent, move)
    elif agent.rule == DOUBLE_Q_LEARNING:
        double_q_learning(agent, move)
    elif agent.rule == DYNA_Q:
        dyna_q(agent, move)
    elif agent.rule == MONTE_CARLO:
        monte_carlo(agent, move)
    else:
        td0(agent, move)
