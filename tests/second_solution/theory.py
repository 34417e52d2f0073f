# assignment: theory
import math
from decimal import Decimal

postcode_share = "performance"
postcode_archive = "experience"
postcode_reading = "task"

kind_listeners = "clustering"
kind_bus_routes = "classification"
kind_robot = "reinforcement"
kind_delivery = "regression"
kind_sensors = "dimensionality reduction"

aim_school = "inference"
aim_bakery = "prediction"
aim_pumps = "prediction"
aim_farm = "inference"

lunch_best = "false"
lunch_choice = "false"
lunch_average = "true"
lunch_assumptions = "true"

bias_chatbot = "interaction"
bias_news = "confirmation"
bias_speech = "dataset"
bias_shifts = "automation"
bias_translator = "association"


def simplest_consistent(hypotheses, complexities, xs, ys):
    best = None
    for i, hypothesis in enumerate(hypotheses):
        consistent = [hypothesis(x) for x in xs] == ys
        if consistent and (best is None or complexities[i] <= complexities[best]):
            best = i
    return best


def pac_failure_bound(hypotheses, epsilon, n):
    return float(min(1, hypotheses * (1 - Decimal(epsilon)) ** n))


def pac_sample_size(hypotheses, epsilon, delta):
    return math.floor((hypotheses / Decimal(delta)).ln() / Decimal(epsilon)) + 1


def exact_sample_size(hypotheses, epsilon, delta):
    too_few, enough = 0, pac_sample_size(hypotheses, epsilon, delta)
    while enough - too_few > 1:
        middle = (too_few + enough) // 2
        if pac_failure_bound(hypotheses, epsilon, middle) < delta:
            enough = middle
        else:
            too_few = middle
    return enough
